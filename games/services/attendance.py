"""Sitting games out, and going home."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from games.engine import Leave
from games.models import Person
from games.tables.refusals import Refusal

from .changes import Unchanged, changing
from .opener import hand_on_controls
from .phones import give_phone
from .places import drop_requests, take_off_table
from .play import apply_command


def set_sitting_out(table_id: int, person_ids: Collection[int], *, out: bool) -> None:
    """From the next deal on. Anyone who has gone from the table is passed over."""
    with changing(table_id) as loaded:
        for person in loaded.people:
            if person.pk in person_ids:
                _set_sitting_out(person, out=out)


def set_own_sitting_out(table_id: int, device: str, *, out: bool) -> None:
    with changing(table_id) as loaded:
        person = loaded.holder_of(device)
        if person is None:
            raise Refusal(_("This phone has no place at the table now."))
        _set_sitting_out(person, out=out)


def _set_sitting_out(person: Person, *, out: bool) -> None:
    person.sitting_out, person.left_game = out, False
    person.save(update_fields=["sitting_out", "left_game"])


def leave_table(table_id: int, device: str) -> None:
    """A player leaves the game too, and their name stays on the screens until it is cleared."""
    with changing(table_id) as loaded:
        person = loaded.holder_of(device)
        if person is None:
            raise Unchanged
        if person.is_opener:
            hand_on_controls(loaded, person)
        if person.seat is None:
            take_off_table(loaded, person)
            return
        if loaded.playing and not loaded.require_game().seats[person.seat].left:
            apply_command(loaded, Leave(person.seat))
        drop_requests(loaded, lambda request: request.device == device)
        give_phone(loaded, person, "")
        person.leaving = True
        person.save(update_fields=["leaving"])
