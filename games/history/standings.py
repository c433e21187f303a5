"""Who has won most: at a table, tonight, in a season or of all time."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, QuerySet
from django.utils import timezone

from games.engine import ABANDONED
from games.models import Game, Regular, Seat, Table, Tally
from games.wording import Words

from .sums import Played, Sums, add_up, played
from .tallies import sums_of

#: Tonight's games are those that ended this long ago at most, whatever the time zone.
TONIGHT = timedelta(hours=12)


@dataclass(frozen=True)
class Standing:
    """Equal wins share a rank."""

    rank: int
    regular: Regular
    sums: Sums


@dataclass(frozen=True)
class Share:
    side: str
    name: str
    wins: int
    percent: int


def of_tonight(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(finished_at__gte=timezone.now() - TONIGHT)


def seats_in(games: QuerySet[Game]) -> dict[int, list[Played]]:
    """By regular, each one's in the order in which they were played."""
    found = defaultdict(list)
    seats = played(Seat.objects.filter(game__in=games.order_by().values("pk")))
    for seat in sorted(seats, key=lambda each: each.game):
        found[seat.regular].append(seat)
    return dict(found)


def standings_from(seats: dict[int, list[Played]]) -> list[Standing]:
    """Added up on the spot, which suits an evening's games or a table's."""
    regulars = Regular.objects.in_bulk(seats)
    sums = [(regular, add_up(seats[pk])) for pk, regular in regulars.items()]
    return _ranked(sorted(sums, key=lambda each: (-each[1].wins, -each[1].games, each[0].pk)))


def kept_standings(
    host_id: int, season_id: int | None, rules: str, start: int = 0, stop: int | None = None
) -> list[Standing]:
    """That slice of a season's, or with none of all time's, read from the tallies."""
    tallies = Tally.objects.filter(host=host_id, season=season_id, rules=rules)
    rows = list(
        tallies.select_related("regular").order_by("-wins", "-games", "regular")[start:stop]
    )
    ahead = tallies.filter(wins__gt=rows[0].wins).count() if rows and start else 0
    return _ranked([(row.regular, sums_of(row)) for row in rows], start, ahead + 1)


def _ranked(rows: Iterable[tuple[Regular, Sums]], start: int = 0, rank: int = 1) -> list[Standing]:
    """`rank` is that of the first row, which has `start` others before it."""
    standings: list[Standing] = []
    for place, (regular, sums) in enumerate(rows, start + 1):
        if standings and sums.wins < standings[-1].sums.wins:
            rank = place
        standings.append(Standing(rank, regular, sums))
    return standings


def wins_by_side(table: Table) -> list[Share]:
    """Each side that has won at the table, the most often first."""
    decided = table.games.filter(finished_at__isnull=False).exclude(winner=ABANDONED)
    counts = list(
        decided.values_list("rules", "winner").annotate(n=Count("pk")).order_by("-n", "winner")
    )
    total = sum(wins for _, _, wins in counts)
    return [
        Share(side, Words(rules).term(f"side.{side}"), wins, round(100 * wins / total))
        for rules, side, wins in counts
    ]
