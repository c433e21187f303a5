"""Handing each committed change, from the thread that made it, to the sockets of every worker."""

import asyncio
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings

from games.services.changes import table_changed
from games.tables.loading import LoadedTable
from lougawou_common.outage import surviving

from .pushes import Push, group_of, push_for
from .relays import relays

PATIENCE_SECONDS = 2
#: The turns of the event loop in which a socket takes a push, queues it, and writes it.
TURNS_TO_WRITE = 3


class Publisher:
    """Publishes every change that this process makes, for as long as it is kept.

    Make it in the event loop that serves the sockets.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        table_changed.connect(self.publish)

    def publish(self, loaded: LoadedTable, **signal: Any) -> None:
        push = push_for(loaded)
        # The change is safe in the database, where each worker's next round finds it.
        with surviving("push"):
            sending = _send(loaded.table.pk, push)
            asyncio.run_coroutine_threadsafe(sending, self._loop).result(PATIENCE_SECONDS)


async def _send(table_id: int, push: Push) -> None:
    relays.deliver(table_id, push)
    # The posting thread waits for this, and would compete with the sockets for the interpreter.
    for _ in range(TURNS_TO_WRITE):
        await asyncio.sleep(0)
    # Without Redis no other process is listening, and the layer would only copy the push.
    if settings.REDIS_URL:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await get_channel_layer().group_send(group_of(table_id), push)
