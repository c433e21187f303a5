"""Who is on a host's roster, under what name, and on which phones."""

from collections.abc import Collection, Iterable

from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import KnownPhone, Person, Regular, Table
from games.tables.access import open_tables
from games.tables.names import clean_name, give_name, likeness, search_key
from games.tables.refusals import Refusal
from games.tables.roster import known_on, roster_of

from .changes import changing_roster


class NotOnRoster(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That player is no longer among your regulars."))


def require_regular(host_id: int | None, regular_id: int) -> Regular:
    if regular := roster_of(host_id).filter(pk=regular_id).first():
        return regular
    raise NotOnRoster


def typed_on_phone(table: Table, typed: str, device: str) -> Regular:
    """Whoever has joined under that name on that phone before, or else someone new and unsaved."""
    new = newcomer(table, typed)
    known = known_on(table.host_id, device).filter(search_key=new.search_key)
    return new if new.practice else known.first() or new


def typed_by_host(table: Table, typed: str) -> Regular:
    """The one of that name who has left this very table, or else someone new and unsaved."""
    new = newcomer(table, typed)
    gone = Regular.objects.filter(places__table=table, places__removed=True, erased=False)
    earlier = list(gone.filter(search_key=new.search_key)[:2])
    return earlier[0] if len(earlier) == 1 else new


def newcomer(table: Table, typed: str) -> Regular:
    """Unsaved. Raises `Refusal` for a name that cannot be one."""
    regular = Regular(host_id=table.host_id, practice=table.is_practice)
    give_name(regular, clean_name(typed))
    return regular


def note_arrival(regular: Regular, device: str) -> None:
    """Save a regular who takes a place. The phone on which they do becomes their own."""
    regular.seen_at = timezone.now()
    if regular.pk is None:
        regular.save()
    elif not Regular.objects.filter(pk=regular.pk).update(seen_at=regular.seen_at):
        raise NotOnRoster
    if device and regular.on_roster:
        KnownPhone.objects.filter(device=device, regular__host=regular.host_id).update(own=False)
        KnownPhone.objects.update_or_create(regular=regular, device=device, defaults={"own": True})


def borrowed_devices(people: Collection[Person]) -> list[str]:
    """For each of them, the phone that they hold if it is not their own; otherwise empty."""
    known = KnownPhone.objects.filter(regular__in=[each.regular_id for each in people], own=True)
    own = set(known.values_list("regular", "device"))
    return ["" if (each.regular_id, each.device) in own else each.device for each in people]


def drop_unused(regular_ids: Iterable[int]) -> None:
    """Delete those of them who have no game, and are at no table."""
    regulars = Regular.objects.filter(pk__in=list(regular_ids))
    # Another table may be seating one of them at this moment.
    list(regulars.select_for_update().order_by("pk").values_list("pk"))
    regulars.filter(seats=None).exclude(places__removed=False).delete()


def correct_spelling(host_id: int | None, regular_id: int, typed: str) -> None:
    """It changes in all their games, which stay theirs."""
    name = clean_name(typed)
    with changing_roster(host_id, [regular_id]):
        regular = Regular.objects.filter(host=host_id or 0, pk=regular_id, erased=False).first()
        if regular is None:
            raise NotOnRoster
        if search_key(name) != regular.search_key and not has_played(regular):
            regular.places.update(unconfirmed=regular.on_roster)
        rename(regular, name)


def rename(regular: Regular, name: str, former: Iterable[str] = ()) -> None:
    """Inside `changing_roster`. Raises `Refusal` if an open table would have the name twice."""
    places = regular.places.filter(removed=False, table__in=open_tables())
    neighbours = Person.objects.filter(table__in=places.values("table"), removed=False)
    for other in neighbours.exclude(regular=regular).select_related("regular", "table"):
        if likeness(other.name) == likeness(name):
            raise Refusal(
                _("Another %(name)s is at the table %(table)s. Add an initial or a nickname.")
                % {"name": other.name, "table": other.table}
            )
    regular.former_names = sorted({*regular.former_names, *former, regular.name} - {name})
    give_name(regular, name)
    regular.save(update_fields=["name", "search_key", "former_names"])


def has_played(regular: Regular) -> bool:
    """Whether any finished game is theirs."""
    return regular.seats.filter(game__finished_at__isnull=False).exists()


def forget_phones(regular: Regular) -> None:
    """None offers their name or lists their games any more. A place that one holds stays."""
    regular.phones.all().delete()
    regular.seats.update(borrowed_device="")
