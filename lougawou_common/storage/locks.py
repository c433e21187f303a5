"""Keeps the workers' starts, and a restore, out of each other's way.

The system releases each of these locks when its process dies, however it dies.
"""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from filelock import FileLock, Timeout

#: How a server's connections appear to PostgreSQL, from whichever machine.
SERVER_NAME = "lougawou serve"
ADVISORY_LOCK = int.from_bytes(b"lougawou")


@contextmanager
def maintenance() -> Iterator[None]:
    """Waits until no other process is preparing or replacing the data. Closes the connection."""
    with FileLock(_folder() / "maintenance"):
        try:
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield
        finally:
            connection.close()


def mark_serving() -> FileLock:
    """Mark this process as a server, for as long as the result is kept.

    Call it under `maintenance`.
    """
    is_folder_in_use()  # This clears the marks of dead servers.
    connection_created.connect(_name_connection)
    mark = FileLock(_folder() / f"server-{uuid.uuid4().hex}")
    mark.acquire()
    return mark


def is_serving() -> bool:
    """Whether a server is running on this data, here or elsewhere. Call it under `maintenance`."""
    return is_folder_in_use() or _is_database_in_use()


def is_folder_in_use() -> bool:
    """Whether a server is running on this data folder. Call it under `maintenance`."""
    in_use = False
    for path in list(_folder().glob("server-*")):
        try:
            FileLock(path, blocking=False).acquire().lock.release()
        except Timeout:
            in_use = True
        else:
            with suppress(OSError):
                path.unlink()
    return in_use


def _name_connection(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT set_config('application_name', %s, false)", [SERVER_NAME])


def _is_database_in_use() -> bool:
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity "
            "WHERE datname = current_database() AND application_name = %s",
            [SERVER_NAME],
        )
        return cursor.fetchone() is not None


def _folder() -> Path:
    folder = Path(settings.DATA_FOLDER) / "locks"
    folder.mkdir(exist_ok=True)
    return folder
