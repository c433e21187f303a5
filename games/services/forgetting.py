"""Deleting a game or a table, and erasing a name."""

import re
from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from games.models import Game, GivenDistinction, Person, Table
from games.models.distinctions import LONGEST_WORDING
from games.tables.names import give_name, likeness
from games.tables.refusals import Refusal

from .changes import changing
from .dealing import clear_game


def delete_game(game: Game) -> None:
    with changing(game.table_id) as loaded:
        if loaded.table.game_id == game.pk:
            clear_game(loaded)
        Game.objects.filter(pk=game.pk).delete()
        loaded.table.people.filter(removed=True, seats=None).delete()


@transaction.atomic
def delete_table(table: Table) -> None:
    Table.objects.select_for_update().filter(pk=table.pk).delete()


def erase_name(table: Table, person_id: int) -> None:
    """Replace it at this table, and at the host's others where the same phone gave it."""
    person = table.people.filter(pk=person_id).first()
    if person is None:
        raise Refusal(_("That player is no longer at this table."))
    namesakes = Person.objects.filter(table__host=table.host_id, search_key=person.search_key)
    for each in namesakes.filter(device=person.device) if person.device else [person]:
        _erase(each)


def _erase(person: Person) -> None:
    with changing(person.table_id) as loaded:
        taken = {likeness(each.name) for each in loaded.table.people.all()}
        stand_ins = (_("Player %(number)s") % {"number": number} for number in count(1))
        stand_in = next(name for name in stand_ins if likeness(name) not in taken)
        mention = re.compile(rf"(?<!\w){re.escape(person.name)}(?!\w)", re.IGNORECASE)

        def without_it(text: str, longest: int) -> str:
            return mention.sub(stand_in, text)[:longest]

        loaded.table.name = without_it(loaded.table.name, Table.LONGEST_NAME)
        loaded.table.save()
        for given in GivenDistinction.objects.filter(seat__game__table=loaded.table):
            for name, text in given.texts.items():
                setattr(given, name, without_it(text, LONGEST_WORDING))
            given.save()
        person = next((each for each in loaded.people if each.pk == person.pk), person)
        give_name(person, stand_in)
        if person.removed:
            person.device = ""
        person.save(update_fields=["name", "search_key", "device"])
