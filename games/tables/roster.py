"""Finding a host's regulars: by part of a name, by a phone, or as possible doubles."""

from collections.abc import Iterable

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from games.models import KnownPhone, Person, Regular, Seat

from .names import search_key, tidy

#: More than a name can hold. The rest of a search is ignored.
LONGEST_SEARCH = 60


def roster_of(host_id: int | None) -> QuerySet[Regular]:
    """Only for that host's own eyes."""
    return Regular.objects.filter(host=host_id or 0, practice=False, erased=False)


def matching(regulars: QuerySet[Regular], typed: str) -> QuerySet[Regular]:
    """Those whose name holds what was typed, whatever the case, accents and hyphens."""
    key = search_key(tidy(typed[:LONGEST_SEARCH]))
    return regulars.filter(search_key__contains=key) if key else regulars


def known_on(host_id: int | None, device: str) -> QuerySet[Regular]:
    """Those who have joined on that phone, its own player first."""
    regulars = roster_of(host_id).filter(phones__device=device)
    return regulars.order_by("-phones__own", "-seen_at")


def is_spare(person: Person) -> bool:
    """Whether it may be a second name, under which a player joined to get back to their seat."""
    return not person.regular.seats.exists()


def shared_a_game(regulars: Iterable[Regular]) -> bool:
    """Whether any two of them have sat in one game, which one person cannot."""
    games = list(Seat.objects.filter(regular__in=regulars).values_list("game", flat=True))
    return len(set(games)) < len(games)


def namesakes_of(regular: Regular) -> QuerySet[Regular]:
    """The others of that name who may be the same person, the latest seen first."""
    return _undecided(regular).filter(search_key=regular.search_key)


def doubles_of(regular: Regular) -> QuerySet[Regular]:
    """Its namesakes, and those who have used one of its phones under another name."""
    phones = KnownPhone.objects.filter(device__in=regular.phones.values("device"))
    alike = Q(search_key=regular.search_key) | Q(pk__in=phones.values("regular"))
    return _undecided(regular).filter(alike)


def _undecided(regular: Regular) -> QuerySet[Regular]:
    together = Seat.objects.filter(regular=OuterRef("pk"), game__seats__regular=regular)
    others = roster_of(regular.host_id).exclude(pk=regular.pk).exclude(distinct_from=regular)
    return others.exclude(Exists(together)).order_by("-seen_at", "-pk")


def suggested_merges(host_id: int, most: int) -> list[tuple[Regular, list[Regular]]]:
    """Regulars with their `doubles_of`, the newest first."""
    roster = roster_of(host_id)
    newer = OuterRef(OuterRef("pk"))
    apart = Regular.distinct_from.through.objects.filter(from_regular=newer)
    together = Seat.objects.filter(regular=OuterRef("pk"), game__seats__regular=newer)
    older = roster.filter(
        ~Exists(apart.filter(to_regular=OuterRef("pk"))), ~Exists(together), pk__lt=OuterRef("pk")
    )
    # These two narrow it down first, since few regulars share either a name or a phone.
    names = roster.values("search_key").annotate(n=Count("pk")).filter(n__gt=1)
    phones = KnownPhone.objects.filter(regular__host=host_id).values("device")
    shared = phones.annotate(n=Count("pk")).filter(n__gt=1).values_list("device", flat=True)
    by_name = roster.filter(search_key__in=names.values("search_key")).filter(
        Exists(older.filter(search_key=OuterRef("search_key")))
    )
    by_phone = roster.filter(phones__device__in=list(shared)).annotate(device=F("phones__device"))
    by_phone = by_phone.filter(Exists(older.filter(phones__device=OuterRef("device"))))
    found: list[tuple[Regular, list[Regular]]] = []
    listed: set[Regular] = set()
    for regular in sorted({*by_name, *by_phone}, key=lambda each: -each.pk):
        if regular not in listed and len(found) < most:
            found.append((regular, list(doubles_of(regular))))
            listed.update(found[-1][1])
    return found
