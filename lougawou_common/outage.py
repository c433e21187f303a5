"""Work that needs the database while it is away, or while its disk is full."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError
from django.utils import translation

from lougawou_common.storage import disk
from lougawou_common.terminal import terminal_language

logger = logging.getLogger(__name__)

DISK_FULL = 507


def is_outage(error: Exception) -> bool:
    """Whether the same request may work in a moment."""
    # SQLite gives a faulty query the same class as a lock, and that will not pass by itself.
    faulty = getattr(error.__cause__, "sqlite_errorname", "") == "SQLITE_ERROR"
    return isinstance(error, OperationalError | InterfaceError) and not faulty


def report(error: Exception) -> int | None:
    """Name a full disk or an outage in the terminal, and return its HTTP status. Else None."""
    if disk.caused(error):
        with translation.override(terminal_language()):
            logger.error(disk.for_the_terminal())
        return DISK_FULL
    if is_outage(error):
        logger.warning("The database did not answer: %r", error)
        return 503
    return None


@contextmanager
def surviving(what: str) -> Iterator[None]:
    """For background work that will be tried again. An error is logged, and goes no further."""
    try:
        yield
    except Exception as error:  # noqa: BLE001
        if not report(error):
            logger.warning("Could not %s: %r", what, error)
