"""Inside `changing`: giving someone a place at the table, and taking it away."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from games.engine import MOST_PLAYERS
from games.models import Person, Regular, SeatRequest
from games.tables.loading import LoadedTable
from games.tables.names import likeness
from games.tables.refusals import Refusal
from games.tables.roster import namesakes_of

from . import roster

#: A full game, and latecomers who watch it.
MOST_PEOPLE = MOST_PLAYERS + 20


class NameTaken(Refusal):
    def __init__(self, holder: Person) -> None:
        self.holder = holder
        super().__init__(
            _("%(name)s is already at this table. Add an initial or a nickname.")
            % {"name": holder.name}
        )


def seat_last(loaded: LoadedTable, person: Person, regular: Regular) -> None:
    """Give that new place to the regular, who may be new too."""
    person.position = max((each.position + 1 for each in loaded.people), default=0)
    give_place(loaded, person, regular)
    if len(loaded.people) >= MOST_PEOPLE:
        raise Refusal(_("This table is full: %(number)s people.") % {"number": MOST_PEOPLE})
    loaded.people.append(person)


def give_place(loaded: LoadedTable, person: Person, regular: Regular) -> None:
    """Raises `NameTaken` if someone else at the table has a name like theirs."""
    for other in loaded.people:
        if other is not person and likeness(other.name) == likeness(regular.name):
            raise NameTaken(other)
    is_new = regular.pk is None
    roster.note_arrival(regular, person.device)
    loaded.table.people.filter(regular=regular, removed=True).delete()
    person.regular, person.left_game = regular, False
    person.unconfirmed = is_new and regular.on_roster and namesakes_of(regular).exists()
    person.save()


def take_off_table(loaded: LoadedTable, person: Person) -> None:
    """For someone with no seat. One who has never played goes from the roster too."""
    loaded.people.remove(person)
    drop_requests(loaded, lambda request: request.person_id == person.pk)
    person.removed, person.device = True, ""
    person.save(update_fields=["removed", "device"])
    roster.drop_unused([person.regular_id])


def drop_requests(loaded: LoadedTable, which: Callable[[SeatRequest], bool]) -> list[SeatRequest]:
    """Delete those requests, and return them."""
    dropped = list(filter(which, loaded.seat_requests))
    for request in dropped:
        loaded.seat_requests.remove(request)
        request.delete()
    return dropped
