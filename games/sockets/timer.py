"""Wakes each game at its deadlines, whether or not a screen is watching.

Every worker runs one. The table's lock lets only the first of them expire a deadline.
"""

import asyncio

from games.services import play
from lougawou_site.clock import clock
from lougawou_site.outage import surviving

from . import background

#: A deadline that is set with less than this to run may be met late by the difference.
LOOK_SECONDS = 0.5
#: So that rounding cannot leave a deadline still to come.
MARGIN_SECONDS = 0.001
#: So that a table whose lock is held delays no other.
THREADS = 4


def _coming_deadlines() -> dict[int, float]:
    with surviving("keep the clock"):
        clock.keep_after_a_jump()
    return play.tables_with_a_deadline(before=clock.now() + 2 * LOOK_SECONDS)


_look = background.on_own_threads(_coming_deadlines)
_wake = background.on_own_threads(play.wake, THREADS)


class Timer:
    def __init__(self) -> None:
        self._started = False
        self._ringing: set[int] = set()

    def start(self) -> None:
        """Call it in the server's event loop, any number of times."""
        if not self._started:
            self._started = True
            background.start(self._run())

    async def _run(self) -> None:
        while True:
            with surviving("look for deadlines"):
                for table_id, due in (await _look()).items():
                    if table_id not in self._ringing:
                        self._ringing.add(table_id)
                        background.start(self._ring(table_id, due))
            await asyncio.sleep(LOOK_SECONDS)

    async def _ring(self, table_id: int, due: float) -> None:
        await asyncio.sleep(due - clock.now() + MARGIN_SECONDS)
        with surviving("wake a game"):
            await _wake(table_id)
        self._ringing.discard(table_id)


timer = Timer()
