"""Wakes each game at its deadlines, whether or not a screen is watching.

Every worker runs one. The table's lock lets only the first of them expire a deadline.
"""

import asyncio

from games.services import play
from lougawou_common.clock import clock
from lougawou_common.outage import surviving

from . import background

#: A deadline that is set with less than this to run may be met late by the difference.
LOOK_SECONDS = 0.5
#: With this, rounding cannot leave a deadline still to come.
MARGIN_SECONDS = 0.001
#: There are several, so that a table whose lock is held delays no other.
THREADS = 4


def _coming_deadlines() -> dict[int, float]:
    with surviving("keep the clock"):
        clock.keep_after_a_jump()
    return play.tables_with_a_deadline(before=clock.now() + 2 * LOOK_SECONDS)


_look = background.on_own_threads(_coming_deadlines)
_wake = background.on_own_threads(play.wake, THREADS)


class DeadlineTimer:
    def __init__(self) -> None:
        self._waking: set[int] = set()

    async def run(self) -> None:
        """It never returns."""
        while True:
            with surviving("look for deadlines"):
                for table_id, due in (await _look()).items():
                    if table_id not in self._waking:
                        self._waking.add(table_id)
                        background.start(self._wake_when_due(table_id, due))
            await asyncio.sleep(LOOK_SECONDS)

    async def _wake_when_due(self, table_id: int, due: float) -> None:
        await asyncio.sleep(due - clock.now() + MARGIN_SECONDS)
        with surviving("wake a game"):
            await _wake(table_id)
        self._waking.discard(table_id)
