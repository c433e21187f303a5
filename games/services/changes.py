"""The one way in which a table changes: lock, load, change, commit, tell."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from games.models import Table
from games.tables import table_cache
from games.tables.loading import LoadedTable

#: Sent with the `loaded` table once its change is committed. A server then updates its screens.
table_changed = Signal()


class Unchanged(Exception):
    """Raised inside `changing` when there turns out to be nothing to do."""


@contextmanager
def changing(table_id: int, *, keeps_open: bool = True) -> Iterator[LoadedTable]:
    """Locks and loads the table. The caller saves each row that it changes.

    An exception undoes everything and tells nobody. A change that nobody at the table asked for
    should not put off its expiry, which `keeps_open` does.
    """
    try:
        with transaction.atomic():
            loaded = _lock_and_load(table_id, keeps_open=keeps_open)
            yield loaded
            if loaded.table.wake_at != loaded.deadline:
                loaded.table.wake_at = loaded.deadline
                loaded.table.save(update_fields=["wake_at"])
            transaction.on_commit(lambda: _committed(loaded), robust=True)
    except Unchanged:
        return


def _lock_and_load(table_id: int, *, keeps_open: bool) -> LoadedTable:
    """Raising the table's version is what locks its row, so what is read next is up to date."""
    activity = {"active_at": timezone.now()} if keeps_open else {}
    if cached := table_cache.take(table_id):
        table = cached.table
        unchanged = Table.objects.filter(pk=table_id, version=table.version)
        if unchanged.update(version=table.version + 1, **activity):
            table.version += 1
            table.active_at = activity.get("active_at", table.active_at)
            return cached
    Table.objects.filter(pk=table_id).update(version=F("version") + 1, **activity)
    return LoadedTable.load(table_id)


def _committed(loaded: LoadedTable) -> None:
    table_changed.send(Table, loaded=loaded)
    table_cache.put_back(loaded)
