"""Which player opened the table. With no host, their phone has its few controls."""

from games.engine import Notice, Notify
from games.models import Person
from games.tables.loading import LoadedTable

from .changes import Unchanged, changing
from .play import apply_command


def name_opener(table_id: int, person_id: int) -> None:
    """They take the place of any other."""
    with changing(table_id) as loaded:
        _make_opener(loaded, loaded.require_person(person_id))


def claim(table_id: int, device: str) -> None:
    """A device that has the console has taken a seat. One who was named before keeps the place."""
    with changing(table_id) as loaded:
        person = loaded.holder_of(device)
        if person is None or any(each.is_opener for each in loaded.people):
            raise Unchanged
        _make_opener(loaded, person)


def hand_on_controls(loaded: LoadedTable, leaver: Person) -> None:
    """Inside `changing`. Else a game that the opener had paused could never go on."""
    staying = (each for each in loaded.seated or loaded.people if each is not leaver)
    heir = next((each for each in staying if each.device and not each.is_practising), None)
    if heir and loaded.no_host:
        _make_opener(loaded, heir)
        if loaded.playing and heir.seat is not None:
            apply_command(loaded, Notify(Notice.NEW_OPENER, (heir.seat,)))


def _make_opener(loaded: LoadedTable, opener: Person) -> None:
    loaded.table.people.update(is_opener=False)
    for person in loaded.people:
        person.is_opener = person is opener
    opener.save(update_fields=["is_opener"])
