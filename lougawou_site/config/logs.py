"""Keeps an outage readable in the terminal."""

import logging
from time import monotonic

QUIET_SECONDS = 10


class WithoutTraceback(logging.Filter):
    """channels-redis prints a whole traceback every second until Redis is back."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info:
            record.msg, record.args = "Redis does not answer: %r", (record.exc_info[1],)
            record.exc_info = None
        return True


class WithoutRepeats(logging.Filter):
    """Background work meets the same outage several times a second."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()
        self._forget_at = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if monotonic() >= self._forget_at:
            self._said, self._forget_at = set(), monotonic() + QUIET_SECONDS
        message = record.getMessage()
        is_new = message not in self._said
        self._said.add(message)
        return is_new
