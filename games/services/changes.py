"""The one way in which a table changes: lock, load, change, save, commit, push."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from games import recent
from games.room import Room
from games.screens.push import publish


class Unchanged(Exception):
    """Raised inside `changing` when there turns out to be nothing to do."""


@contextmanager
def changing(table_id: int, *, keeps_open: bool = True) -> Iterator[Room]:
    """Saves the room's table afterwards. An exception undoes everything and pushes nothing.

    A change that nobody at the table asked for should not put off its expiry.
    """
    try:
        with transaction.atomic():
            room = Room.load(table_id, lock=True)
            yield room
            room.table.version += 1
            room.table.wake_at = room.deadline
            if keeps_open:
                room.table.active_at = timezone.now()
            room.table.save()
            transaction.on_commit(lambda: _committed(room), robust=True)
    except Unchanged:
        return


def _committed(room: Room) -> None:
    publish(room)
    if room.game and room.playing and (row := room.table.game):
        recent.put_back(row.pk, row.state, room.game)
