"""Who is at the table."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.engine import MOST_PLAYERS
from games.models import Person
from games.tables.loading import LoadedTable
from games.tables.names import clean_name, give_name, likeness, split_names
from games.tables.refusals import Refusal

from .changes import Unchanged, changing
from .phones import drop_requests

#: A full game, and latecomers who watch it.
MOST_PEOPLE = MOST_PLAYERS + 20


class NameTaken(Refusal):
    def __init__(self, holder: Person) -> None:
        self.holder = holder
        super().__init__(
            _("%(name)s is already at this table. Add an initial or a nickname.")
            % {"name": holder.name}
        )


def join(table_id: int, typed: str, device: str, language: str) -> None:
    """Seat that phone last, under the name typed. One that has a place keeps it."""
    with changing(table_id) as loaded:
        if loaded.holder_of(device):
            raise Unchanged
        returning = loaded.table.people.filter(device=device).first()
        person = returning or Person(table=loaded.table, device=device)
        person.language = language
        drop_requests(loaded, lambda request: request.device == device)
        _seat_last(loaded, person, typed)


def add_phoneless(table_id: int, pasted: str) -> None:
    """Seat all of the names, or none. Someone who was here before gets their standings back."""
    with changing(table_id) as loaded:
        earlier = {likeness(each.name): each for each in loaded.table.people.filter(removed=True)}
        for typed in split_names(pasted) or [""]:
            person = earlier.pop(likeness(clean_name(typed)), None) or Person(table=loaded.table)
            person.device = ""
            _seat_last(loaded, person, typed)


def rename(table_id: int, person_id: int, typed: str) -> None:
    with changing(table_id) as loaded:
        person = loaded.require_person(person_id)
        give_name(person, _free_name(loaded, person, typed))
        person.save(update_fields=["name", "search_key"])


def remove(table_id: int, person_id: int) -> None:
    """Someone who has played here is only marked as removed, so that their games keep a name."""
    with changing(table_id) as loaded:
        person = loaded.require_person(person_id)
        if person.seat is not None:
            raise Refusal(_("%(name)s has a seat in this game.") % {"name": person.name})
        loaded.people.remove(person)
        drop_requests(loaded, lambda request: request.person_id == person_id)
        if person.seats.exists():
            person.removed = True
            person.save(update_fields=["removed"])
        else:
            person.delete()


def arrange(table_id: int, first: Sequence[int]) -> None:
    """These people sit in this order, and the others after them as they were."""
    with changing(table_id) as loaded:
        rank = {person_id: place for place, person_id in enumerate(first)}
        _sit(loaded, sorted(loaded.people, key=lambda person: rank.get(person.pk, len(first))))


def move(table_id: int, person_id: int, place: int) -> None:
    with changing(table_id) as loaded:
        person = loaded.require_person(person_id)
        others = [each for each in loaded.people if each is not person]
        _sit(loaded, [*others[:place], person, *others[place:]])


def _sit(loaded: LoadedTable, order: list[Person]) -> None:
    if loaded.game:
        raise Refusal(_("Players keep their places until the next game."))
    for position, person in enumerate(order):
        person.position = position
    Person.objects.bulk_update(order, ["position"])
    loaded.people = order


def _seat_last(loaded: LoadedTable, person: Person, typed: str) -> None:
    give_name(person, _free_name(loaded, person, typed))
    if len(loaded.people) >= MOST_PEOPLE:
        raise Refusal(_("This table is full: %(number)s people.") % {"number": MOST_PEOPLE})
    person.position = max((each.position + 1 for each in loaded.people), default=0)
    person.removed = False
    person.save()
    loaded.people.append(person)


def _free_name(loaded: LoadedTable, person: Person, typed: str) -> str:
    name = clean_name(typed)
    for other in loaded.people:
        if other is not person and likeness(other.name) == likeness(name):
            raise NameTaken(other)
    return name
