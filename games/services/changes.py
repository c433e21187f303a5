"""The one way in which a table changes: lock, load, change, commit, tell."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Q
from django.dispatch import Signal
from django.utils import timezone

from games.models import Table
from games.tables import table_cache
from games.tables.access import open_tables
from games.tables.loading import LoadedTable

#: Sent with the `loaded` table once its change is committed. A server then updates its screens.
table_changed = Signal()


class Unchanged(Exception):
    """Raised inside `changing` when there turns out to be nothing to do."""


@contextmanager
def changing(
    table_id: int, *, keeps_open: bool = True, is_followed: Callable[[], bool] = lambda: False
) -> Iterator[LoadedTable]:
    """Locks and loads the table. The caller saves each row that it changes.

    An exception undoes everything and tells nobody. A change that nobody at the table asked for
    should not put off its expiry, which `keeps_open` does. One that `is_followed` by another, once
    committed, leaves the telling to that one, or else to the relays' next round.
    """
    try:
        with transaction.atomic():
            loaded = _lock_and_load(table_id, keeps_open=keeps_open)
            yield loaded
            if loaded.table.wake_at != loaded.deadline:
                loaded.table.wake_at = loaded.deadline
                loaded.table.save(update_fields=["wake_at"])
            transaction.on_commit(lambda: _committed(loaded, tells=not is_followed()), robust=True)
    except Unchanged:
        return


@contextmanager
def changing_roster(host_id: int | None, regular_ids: Iterable[int]) -> Iterator[None]:
    """For a change to these regulars, which any of the host's tables may be showing.

    The open tables at which they sit are told at once, and the others find out by their version.
    """
    theirs = Q(people__regular__in=list(regular_ids), people__removed=False)
    with _changing_tables_of(host_id, theirs):
        yield


@contextmanager
def changing_decks(host_id: int) -> Iterator[None]:
    """For a change to the host's own cards or presets, which each of their lobbies lists."""
    with transaction.atomic():
        # The host's row is the lock for which the same form, sent again, waits.
        User.objects.select_for_update(no_key=True).get(pk=host_id)
        with _changing_tables_of(host_id, Q(game=None)):
            yield


@contextmanager
def _changing_tables_of(host_id: int | None, showing_it: Q) -> Iterator[None]:
    with transaction.atomic():
        lock_tables_of(host_id)
        tables = Table.objects.filter(host=host_id or 0)
        to_tell = set((tables.filter(showing_it) & open_tables()).values_list("pk", flat=True))
        yield
        tables.update(version=F("version") + 1)
        transaction.on_commit(lambda: _tell(to_tell), robust=True)


def lock_tables_of(host_id: int | None) -> None:
    """Until the transaction ends, nothing changes at any of them."""
    tables = Table.objects.filter(host=host_id or 0).order_by("pk")
    list(tables.select_for_update(no_key=True).values_list("pk"))


def _tell(table_ids: Iterable[int]) -> None:
    for table_id in table_ids:
        with suppress(Table.DoesNotExist):
            table_changed.send(Table, loaded=LoadedTable.load(table_id))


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


def _committed(loaded: LoadedTable, *, tells: bool) -> None:
    if tells:
        table_changed.send(Table, loaded=loaded)
    table_cache.put_back(loaded)
