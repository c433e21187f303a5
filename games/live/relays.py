"""This process's relays, and the round that checks them against the database."""

import asyncio
from itertools import count

from games.models import Table
from games.tables import access
from games.tables.access import Grant
from lougawou_common.outage import surviving

from . import background
from .presence import REPORT_SECONDS
from .pushes import Push
from .relay import Listener, Relay

#: The longest that a screen stays behind when a push is lost, or a console outlives its grant.
ROUND_SECONDS = 1.0


@background.on_own_threads
def _check(table_ids: list[int], grants: set[Grant]) -> tuple[dict[int, int], dict[Grant, str]]:
    versions = dict(Table.objects.filter(pk__in=table_ids).values_list("pk", "version"))
    return versions, access.lapsed(grants)


async def _make_good_a_lost_push(relay: Relay, version: int) -> None:
    with surviving("make good a lost push"):
        await relay.catch_up(version)


class Relays:
    """Opens a table's relay for its first follower, and closes it after its last."""

    def __init__(self) -> None:
        self._open: dict[int, Relay] = {}
        self._rounds: asyncio.Task[None] | None = None

    def join(self, table_id: int, listener: Listener) -> Relay:
        if table_id not in self._open:
            self._open[table_id] = Relay(table_id)
        self._rounds = self._rounds or background.start(self._do_rounds())
        self._open[table_id].listeners.append(listener)
        return self._open[table_id]

    def table_ids(self) -> list[int]:
        """The tables that a page follows through this process."""
        return list(self._open)

    def deliver(self, table_id: int, push: Push) -> None:
        """Hand a push to that table's followers in this process, if it has any."""
        if relay := self._open.get(table_id):
            relay.deliver(push)

    async def leave(self, relay: Relay, listener: Listener) -> None:
        relay.listeners.remove(listener)
        if relay.listeners:
            relay.report_a_change()
            return
        del self._open[relay.table_id]
        if self._rounds and not self._open:
            self._rounds.cancel()
            self._rounds = None
        await relay.close()

    async def _do_rounds(self) -> None:
        between_reports = round(REPORT_SECONDS / ROUND_SECONDS)
        for number in count():
            await asyncio.sleep(ROUND_SECONDS)
            with surviving("check the open tables"):
                await self._check_all()
            for relay in self._open.values():
                if (number + relay.table_id) % between_reports == 0:
                    background.start(relay.renew())
                    relay.report()

    async def _check_all(self) -> None:
        relays = list(self._open.values())
        consoles = [(each, each.grant) for r in relays for each in r.listeners if each.grant]
        versions, lapsed = await _check(
            [relay.table_id for relay in relays], {grant for _, grant in consoles}
        )
        for console, grant in consoles:
            if grant in lapsed:
                console.dismiss(lapsed[grant])
        for relay in relays:
            if relay.table_id not in versions:
                relay.dismiss_all()
            elif relay.version < versions[relay.table_id]:
                background.start(_make_good_a_lost_push(relay, versions[relay.table_id]))


relays = Relays()
