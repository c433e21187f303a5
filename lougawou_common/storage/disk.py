"""Telling a full disk from a database that is away for a moment."""

import errno
import os
import tempfile
from time import monotonic

from django.conf import settings
from django.utils.translation import gettext as _

NO_ROOM = {errno.ENOSPC, errno.EDQUOT}
POSTGRESQL_DISK_FULL = "53100"
#: About what one command writes.
PROBE_BYTES = 128 * 1024
#: PostgreSQL's disk cannot be tried from here, so its last word on it stands for this long.
REMEMBERED_SECONDS = 30

_refused_until = float("-inf")


def is_full() -> bool:
    """Whether a command would now fail for lack of room."""
    return monotonic() < _refused_until or _data_folder_is_full()


def caused(error: BaseException) -> bool:
    """Whether this error, or the one that Django has wrapped in it, comes from a full disk."""
    global _refused_until  # noqa: PLW0603
    for each in (error, error.__cause__):
        sqlite_name = getattr(each, "sqlite_errorname", "")
        if getattr(each, "errno", None) in NO_ROOM or sqlite_name == "SQLITE_FULL":
            return True
        # SQLite says "disk I/O error" when it has no room for the files beside the database.
        if sqlite_name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")):
            return _data_folder_is_full()
        if getattr(each, "sqlstate", None) == POSTGRESQL_DISK_FULL:
            _refused_until = monotonic() + REMEMBERED_SECONDS
            return True
    return False


def for_the_screen() -> str:
    return _(
        "The server’s disk is full, so that was not saved. All that came before is safe. "
        "Free some space on the server, then try again."
    )


def for_the_terminal() -> str:
    return _("The disk is full, and nothing more can be saved. Nothing is lost: free some space.")


def _data_folder_is_full() -> bool:
    """Only a real write tells: the free space that a disk reports ignores quotas."""
    try:
        with tempfile.TemporaryFile(dir=settings.DATA_FOLDER) as probe:
            probe.write(os.urandom(PROBE_BYTES))
    except OSError as error:
        return error.errno in NO_ROOM
    return False
