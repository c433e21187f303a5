"""The tables in play that this process changed last, so that a command need not load them again.

An entry is good only while the table's row has the same version.
"""

from threading import Lock

from cachetools import LRUCache

from .loading import LoadedTable

#: Enough for 200 tables in play. One that is left unfinished is pushed out in the end.
MOST_TABLES = 256

_tables: LRUCache[int, LoadedTable] = LRUCache(MOST_TABLES)
_lock = Lock()


def take(table_id: int) -> LoadedTable | None:
    """It leaves the cache, so the caller may change it, and a failure leaves nothing behind."""
    with _lock:
        return _tables.pop(table_id, None)


def put_back(loaded: LoadedTable) -> None:
    """Keep a table whose change is committed, if it is in play. Do not touch it afterwards."""
    if loaded.playing:
        with _lock:
            _tables[loaded.table.pk] = loaded


def clear() -> None:
    """For when the database has been replaced, so that versions no longer compare."""
    with _lock:
        _tables.clear()
