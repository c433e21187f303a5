"""Copies of an SQLite database, each made in one transaction."""

import shutil
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from django.db import connection
from django.utils.translation import gettext as _

from lougawou_common.storage import disk, locks


class Damaged(sqlite3.DatabaseError):
    pass


def has_data() -> bool:
    return _live().exists() and _live().stat().st_size > 0


def dump(target: Path) -> list[str]:
    """Returns the copy's migrations. It needs no room on the database's own disk."""
    with closing(sqlite3.connect(_live(), timeout=20)) as original:
        # Readers that share a database need a file beside it, which a running server has made.
        if disk.is_full() and not locks.is_serving():
            original.execute("PRAGMA locking_mode=EXCLUSIVE")
        _check(original)
        # A copy of its pages would bring their free space too, and any erased name left there.
        original.execute("VACUUM INTO ?", [str(target)])
    with closing(sqlite3.connect(target)) as copy:
        if not copy.execute("PRAGMA table_info(django_migrations)").fetchone():
            return []
        rows = copy.execute("SELECT app, name FROM django_migrations")
        return sorted(map(".".join, rows))


def rows(
    source: Path, columns: Mapping[str, Sequence[str]]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row of those tables in a copy, with those columns as far as it has them, as text.

    Raises `ValueError` if the copy is damaged.
    """
    try:
        with closing(sqlite3.connect(source)) as copy:
            _check(copy)
            listed = copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            for table in columns.keys() & {name for (name,) in listed}:
                present = {row[1] for row in copy.execute(f"PRAGMA table_info({table})")}
                names = [name for name in columns[table] if name in present]
                for row in copy.execute(f"SELECT {', '.join([*names, '1'])} FROM {table}"):
                    yield table, dict(zip(names, map(str, row), strict=False))
    except sqlite3.DatabaseError as error:
        raise ValueError(error) from error


def load(source: Path) -> None:
    connection.close()
    with closing(sqlite3.connect(source, timeout=20)) as original:
        _check(original)
        with closing(sqlite3.connect(_live(), timeout=20)) as copy:
            copy.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
            original.backup(copy, progress=_give_up_if_locked)


def move_to(folder: Path) -> None:
    """Move the database's files there as they are, when it is too damaged to copy."""
    connection.close()
    # The log goes first: left behind alone, it could be replayed into the next database.
    for suffix in ("-wal", "-shm", "-journal", ""):
        if (file := Path(f"{_live()}{suffix}")).exists():
            shutil.move(file, folder / file.name)


def _live() -> Path:
    return Path(connection.settings_dict["NAME"])


def _check(database: sqlite3.Connection) -> None:
    try:
        [verdict] = database.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}:
            raise
        verdict = str(error)
    if verdict != "ok":
        raise Damaged(_("it is damaged (%(reason)s)") % {"reason": verdict})


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    # Python would wait for ever on a program that holds the lock.
    if status == sqlite3.SQLITE_BUSY:
        raise sqlite3.OperationalError(_("another program has locked it"))
