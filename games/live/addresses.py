"""Has the QR code of each table that is on a screen follow the laptop's networks."""

import asyncio
from contextlib import suppress

from games.models import Table
from games.services import network
from games.tables.invitation import own_addresses
from lougawou_common.outage import surviving

from . import background
from .relays import relays

LOOK_SECONDS = 2.0

Addresses = dict[str, str]


@background.on_own_threads
def _follow(offered: dict[int, Addresses | None], port: int) -> dict[int, Addresses | None]:
    found = own_addresses(port)
    for table_id in (table_id for table_id, had in offered.items() if had != found):
        with suppress(Table.DoesNotExist):
            network.follow_networks(table_id, found)
    return dict.fromkeys(offered, found)


async def watch_networks(port: int) -> None:
    """It never returns."""
    offered: dict[int, Addresses | None] = {}
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        if offered := {table_id: offered.get(table_id) for table_id in relays.table_ids()}:
            with surviving("look at the networks"):
                offered = await _follow(offered, port)
