"""Waiting on any number of sockets where there is only select(), as on Windows.

Python's select() raises there beyond 512 sockets, which ends the event loop, and a full table's
phones can hold that many. Twisted cannot use Windows' other loop.
"""

import select
import selectors
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey

BATCH = 500
#: With several batches only the first is waited on, so news on the others is at most this late.
TURN_SECONDS = 0.005


def lift_the_limit() -> None:
    """Call it before importing Daphne's server, which makes its event loop at once."""
    if selectors.DefaultSelector is selectors.SelectSelector:  # type: ignore[comparison-overlap]
        selectors.DefaultSelector = BatchSelector  # type: ignore[assignment, misc]


class BatchSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        """It may return nothing before the timeout, and the event loop then asks again."""
        if len(self.get_map()) <= BATCH:
            return super().select(timeout)
        keys = list(self.get_map().values())
        first, *others = [keys[start : start + BATCH] for start in range(0, len(keys), BATCH)]
        ready = [each for batch in others for each in _ready_among(batch, 0)]
        wait = TURN_SECONDS if timeout is None else max(0, min(timeout, TURN_SECONDS))
        return _ready_among(first, 0 if ready else wait) + ready


def _ready_among(keys: list[SelectorKey], timeout: float) -> list[tuple[SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    # Windows reports a connection that has failed in the third list.
    readable, writable, failed = map(set, select.select(readers, writers, writers, timeout))
    writable |= failed
    return [
        (key, EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable))
        for key in keys
        if key.fd in readable or key.fd in writable
    ]
