"""Putting right who is who: merging entries, telling them apart, and moving a game."""

from collections.abc import Collection, Mapping, Sequence

from django.utils.translation import gettext as _

from games.models import Person, Regular, Seat, Table
from games.tables.names import clean_name, give_name
from games.tables.refusals import Refusal
from games.tables.roster import namesakes_of, roster_of, shared_a_game

from . import roster
from .changes import changing, changing_roster
from .counting import count_again


def why_not_merge(regulars: Sequence[Regular]) -> str:
    """Empty if they can be one person."""
    if shared_a_game(regulars):
        return _(
            "Two of these have sat in the same game, so they are not one person. "
            "If a seat went to the wrong one, move that game first."
        )
    return ""


def merge(host_id: int, regular_ids: Collection[int], named_as: int) -> Regular:
    """They become the oldest of the entries, under the name of the one that is `named_as`."""
    with changing_roster(host_id, regular_ids):
        regulars = list(roster_of(host_id).filter(pk__in=regular_ids).order_by("pk"))
        names = {regular.pk: regular.name for regular in regulars}
        if names.keys() != set(regular_ids) or named_as not in names:
            raise roster.NotOnRoster
        return _merge(regulars, names[named_as])


def _merge(regulars: Sequence[Regular], name: str) -> Regular:
    if reason := why_not_merge(regulars):
        raise Refusal(reason)
    kept, *others = regulars
    for other in others:
        other.seats.update(regular=kept)
        other.places.update(regular=kept)
        for phone in other.phones.all():
            known, _made = kept.phones.get_or_create(device=phone.device, defaults={"own": False})
            known.own |= phone.own
            known.save()
        kept.distinct_from.add(*other.distinct_from.exclude(pk=kept.pk))
        other.delete()
    kept.places.update(unconfirmed=False)
    _keep_one_place_a_table(kept)
    former = [name for other in others for name in (other.name, *other.former_names)]
    roster.rename(kept, name, former)
    kept.seen_at, kept.counted = max(each.seen_at for each in regulars), False
    kept.save(update_fields=["seen_at", "counted"])
    return kept


def _keep_one_place_a_table(regular: Regular) -> None:
    """The one with a seat, or else with a phone, or else the latest."""

    def worth(person: Person) -> tuple[bool, bool, bool, int]:
        return not person.removed, person.seat is not None, bool(person.device), person.pk

    tables = set()
    for person in sorted(regular.places.all(), key=worth, reverse=True):
        if person.table_id not in tables:
            tables.add(person.table_id)
        elif person.seat is None:
            person.delete()
        else:
            raise Refusal(_("Both have a seat in a game that is on the screens. Finish it first."))


def confirm(table: Table, same: Mapping[int, int]) -> None:
    """Each of these people, new under a known name, is that regular. Said twice, it counts once."""
    with changing_roster(table.host_id, same.values()):
        for person in table.people.filter(pk__in=same, unconfirmed=True):
            known = namesakes_of(person.regular).filter(pk=same[person.pk]).first()
            if known is None:
                raise roster.NotOnRoster
            _merge(sorted([known, person.regular], key=lambda each: each.pk), known.name)


def deny(table_id: int, person_id: int) -> None:
    """That person, new under a known name, is none of the regulars who have it."""
    with changing(table_id) as loaded:
        person = loaded.require_person(person_id)
        if person.unconfirmed:
            person.regular.distinct_from.add(*namesakes_of(person.regular))
            person.unconfirmed = False
            person.save(update_fields=["unconfirmed"])


def tell_apart(regular: Regular, other_ids: Collection[int]) -> None:
    """No merge of any two of them is suggested again."""
    chosen = [regular.pk, *other_ids]
    with changing_roster(regular.host_id, chosen):
        regulars = list(roster_of(regular.host_id).filter(pk__in=chosen))
        for position, each in enumerate(regulars):
            each.distinct_from.add(*regulars[:position])


def move_game(regular: Regular, game_id: int, to: int | None, typed: str) -> Regular:
    """Give their seat in that finished game to another regular or, with none, to a new name."""
    host_id = regular.host_id
    with changing_roster(host_id, [regular.pk]):
        roster.require_regular(host_id, regular.pk)
        seat = regular.seats.filter(game=game_id, game__finished_at__isnull=False).first()
        if seat is None:
            raise Refusal(_("That player was not in this game."))
        target = roster.require_regular(host_id, to) if to else _split_off(regular, typed)
        if target.seats.filter(game=game_id).exists():
            raise Refusal(_("%(name)s has a seat in this game.") % {"name": target.name})
        Seat.objects.filter(pk=seat.pk).update(regular=target)
        count_again(Regular.objects.filter(pk__in=[regular.pk, target.pk]))
        roster.drop_unused([regular.pk])
        return target


def _split_off(regular: Regular, typed: str) -> Regular:
    new = Regular(host_id=regular.host_id, seen_at=regular.seen_at)
    give_name(new, clean_name(typed))
    new.save()
    new.distinct_from.add(regular)
    return new
