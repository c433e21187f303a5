"""Keeping the tallies in line with the games.

A change only marks what must be counted again, and a page counts that before it reads a tally. So
no tap in a game waits for a sum, and no sum is ever adjusted.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict

from django.db import transaction
from django.db.models import QuerySet

from games.history.chronicle import Chronicle, chronicles_of
from games.history.deeds import Deeds, deeds_of
from games.history.sums import Sums
from games.history.tallies import all_time, tallies_of
from games.models import Game, Regular, Seat, Tally
from games.tables.access import finished_games

from .changes import lock_tables_of

#: How many are counted at a time, since the host's tables wait meanwhile.
GAMES_AT_ONCE, REGULARS_AT_ONCE = 100, 25


def count_again(regulars: QuerySet[Regular]) -> None:
    """Call it in the transaction that changes their finished games."""
    regulars.filter(practice=False).update(counted=False)


def catch_up(host_id: int) -> None:
    """Bring all of that host's tallies up to date."""
    uncounted = finished_games().filter(host=host_id, counted=False)
    while games := list(uncounted[:GAMES_AT_ONCE]):
        _count_games(host_id, chronicles_of(games))
    while Regular.objects.filter(host=host_id, counted=False).exists():
        _count_regulars(host_id)


def with_sums(host_id: int, regulars: Iterable[Regular]) -> list[tuple[Regular, Sums]]:
    """Each of these regulars of that host, with their sums of all time brought up to date."""
    catch_up(host_id)
    listed = list(regulars)
    sums = all_time([regular.pk for regular in listed])
    return [(regular, sums[regular.pk]) for regular in listed]


@transaction.atomic
def _count_games(host_id: int, chronicles: list[Chronicle]) -> None:
    lock_tables_of(host_id)
    games = Game.objects.filter(pk__in=[each.game for each in chronicles])
    # They were read before the lock, and their nights may have been opened or closed since.
    opened = dict(games.values_list("pk", "nights_open"))
    deeds = {
        each.game: deeds_of(each)
        for each in chronicles
        if opened.get(each.game) == each.nights_open
    }
    seats = Seat.objects.filter(game__in=deeds)
    alike: dict[Deeds, list[int]] = defaultdict(list)
    for pk, game, number in seats.values_list("pk", "game", "number"):
        alike[deeds[game][number]].append(pk)
    for done, pks in alike.items():
        Seat.objects.filter(pk__in=pks).update(**asdict(done))
    count_again(Regular.objects.filter(pk__in=seats.values("regular")))
    games.filter(pk__in=deeds).update(counted=True)


@transaction.atomic
def _count_regulars(host_id: int) -> None:
    lock_tables_of(host_id)
    uncounted = Regular.objects.filter(host=host_id, counted=False).select_for_update(no_key=True)
    regular_ids = list(uncounted.values_list("pk", flat=True)[:REGULARS_AT_ONCE])
    Tally.objects.filter(regular__in=regular_ids).delete()
    Tally.objects.bulk_create(tallies_of(host_id, regular_ids))
    Regular.objects.filter(pk__in=regular_ids).update(counted=True)
