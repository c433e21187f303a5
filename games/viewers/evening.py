"""Tonight's finished games at one table: the leaderboard, and each player's own evening."""

from dataclasses import dataclass

from games.history.chronicle import words_of
from games.history.standings import of_tonight, seats_in, standings_from
from games.models import Table
from games.wording import Words


@dataclass(frozen=True)
class Leader:
    rank: int
    name: str
    games: int
    wins: int


@dataclass(frozen=True)
class Outcome:
    """How one game ended for one player."""

    words: Words
    card: str
    won: bool
    title: str


@dataclass(frozen=True)
class OwnEvening:
    leader: Leader
    outcomes: tuple[Outcome, ...]


def evenings_at(table: Table) -> dict[int, OwnEvening]:
    """By regular, from the first rank down. The room has been told all of it, game by game."""
    if not table.deals:
        return {}
    seats = seats_in(of_tonight(table.games.all()))
    played = {seat.game for theirs in seats.values() for seat in theirs}
    games = table.games.filter(pk__in=played).only("table", "rules", "house_rules", "own_cards")
    words = {game.pk: words_of(game) for game in games}
    return {
        each.regular.pk: OwnEvening(
            Leader(each.rank, each.regular.name, each.sums.games, each.sums.wins),
            tuple(
                Outcome(words[seat.game], seat.card, seat.won, seat.title)
                for seat in seats[each.regular.pk]
            ),
        )
        for each in standings_from(seats)
    }
