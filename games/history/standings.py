"""A table's standings. An abandoned game counts for nobody."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Count, Q

from games.engine import ABANDONED
from games.models import Seat, Table
from games.wording import Words


@dataclass(frozen=True)
class Standing:
    person: int
    name: str
    games: int
    wins: int
    #: Each title's name and how often it was earned, the commonest first.
    titles: list[tuple[str, int]]


@dataclass(frozen=True)
class Share:
    side: str
    name: str
    wins: int
    percent: int


def standings_of(table: Table) -> list[Standing]:
    """Everyone who has sat at the table, those with the most wins first."""
    played = Seat.objects.filter(game__table=table, game__finished_at__isnull=False)
    counts = (
        played.exclude(game__winner=ABANDONED)
        .values_list("person", "game__rules", "title")
        .annotate(games=Count("pk"), wins=Count("pk", filter=Q(won=True)))
        .order_by("-games", "title")
    )
    rows = defaultdict(list)
    for person, rules, title, games, wins in counts:
        rows[person].append((title and Words(rules).term(f"title.{title}"), games, wins))
    standings = [
        Standing(
            person.pk,
            person.name,
            games=sum(games for _, games, _ in rows[person.pk]),
            wins=sum(wins for _, _, wins in rows[person.pk]),
            titles=[(title, games) for title, games, _ in rows[person.pk] if title],
        )
        for person in table.people.order_by("position")
    ]
    return sorted(standings, key=lambda standing: (-standing.wins, -standing.games))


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
