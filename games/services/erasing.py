"""Erasing a name from all that a host keeps."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.models import GivenDistinction, Person, Regular, Season, Table
from games.models.distinctions import LONGEST_WORDING
from games.tables.access import open_tables
from games.tables.mentions import without
from games.tables.names import give_name, search_key
from games.tables.refusals import Refusal
from games.tables.roster import namesakes_of

from .changes import changing_roster
from .roster import forget_phones


def erase_person(table: Table, person_id: int) -> None:
    """With every namesake of whom the host has not said that they are someone else."""
    person = table.people.filter(pk=person_id).first()
    if person is None:
        raise Refusal(_("That player is no longer at this table."))
    namesakes = [] if person.is_practising else namesakes_of(person.regular)
    erase(table.host_id, [person.regular_id, *(each.pk for each in namesakes)])


def erase(host_id: int | None, regular_ids: Collection[int]) -> None:
    """These entries, taken for one person, get a stand-in each. Their games stay."""
    with changing_roster(host_id, regular_ids):
        everyone = Regular.objects.filter(host=host_id or 0)
        named = everyone.filter(erased=False).order_by("pk")
        chosen = list(named.filter(pk__in=regular_ids))
        if not chosen:
            return
        names = {name for each in chosen for name in (each.name, *each.former_names)}
        at_practice = named.filter(practice=True, search_key__in=map(search_key, names))
        chosen += at_practice.exclude(pk__in=regular_ids).exclude(
            places__device__startswith=Person.PRACTICE
        )
        for regular, stand_in in zip(chosen, _stand_ins(everyone), strict=False):
            _replace(regular, stand_in)
        _strike_from_texts(host_id or 0, names, chosen, list(named))


def _stand_ins(regulars: QuerySet[Regular]) -> Iterator[str]:
    taken = set(regulars.values_list("search_key", flat=True))
    numbered = (_("Player %(number)s") % {"number": number} for number in count(1))
    return (name for name in numbered if search_key(name) not in taken)


def _replace(regular: Regular, stand_in: str) -> None:
    give_name(regular, stand_in)
    regular.erased, regular.former_names = True, []
    regular.save()
    regular.distinct_from.clear()
    forget_phones(regular)
    regular.places.update(unconfirmed=False)
    # A phone keeps its place at an open table, where it may be in the middle of a game.
    regular.places.filter(Q(removed=True) | ~Q(table__in=open_tables())).update(device="")


def _strike_from_texts(
    host_id: int, names: set[str], erased: Sequence[Regular], remaining: Sequence[Regular]
) -> None:
    """Where only a remaining namesake sat, the name is theirs, and stays."""
    keys = set(map(search_key, names))
    namesakes = [each for each in remaining if each.search_key in keys]
    longer = {each.name for each in remaining if any(key in each.search_key for key in keys)}

    def struck(text: str, longest: int, **where: int) -> str:
        if without(text, names, "", longer) == text:
            return text
        sat = set(Regular.objects.filter(**where).values_list("pk", flat=True)) if where else set()
        meant = next((each for each in erased if each.pk in sat), None)
        if meant is None and any(each.pk in sat for each in namesakes):
            return text
        return without(text, names, (meant or erased[0]).name, longer)[:longest]

    for table in Table.objects.filter(host=host_id).exclude(name=""):
        if (name := struck(table.name, Table.LONGEST_NAME, places__table=table.pk)) != table.name:
            Table.objects.filter(pk=table.pk).update(name=name)
    for season in Season.objects.filter(host=host_id):
        season.name = struck(season.name, Season.LONGEST_NAME)
        season.save(update_fields=["name"])
    for given in GivenDistinction.objects.filter(seat__game__host=host_id).select_related("seat"):
        texts = {
            field: struck(text, LONGEST_WORDING, seats__game=given.seat.game_id)
            for field, text in given.texts.items()
        }
        if texts != given.texts:
            GivenDistinction.objects.filter(pk=given.pk).update(**texts)
