"""Adding up someone's seats. An abandoned game counts for nobody."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from games.engine import ABANDONED, OWN_KEYS
from games.models import Seat
from games.wording import Words


class Played(NamedTuple):
    """A seat in a game that was played to its end."""

    regular: int
    dealt: str
    card: str
    faction: str
    dead: bool
    left: bool
    won: bool
    title: str
    hands: int
    hands_on_pack: int
    answers: int
    right_answers: int
    game: int
    rules: str
    finished_at: datetime


def counting(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """Those of games that were played to their end."""
    return seats.filter(game__finished_at__isnull=False).exclude(game__winner=ABANDONED)


def played(seats: QuerySet[Seat]) -> list[Played]:
    """Those of the seats that count, in no order."""
    rows = counting(seats).values_list(*Played._fields[:-2], "game__rules", "game__finished_at")
    return [Played(*row) for row in rows]


@dataclass
class Sums:
    """Each dictionary counts games, by a rule set and a key of its own, as in `lougawou/town`."""

    games: int = 0
    wins: int = 0
    survived: int = 0
    hands: int = 0
    hands_on_pack: int = 0
    answers: int = 0
    right_answers: int = 0
    factions: dict[str, int] = field(default_factory=dict)
    faction_wins: dict[str, int] = field(default_factory=dict)
    cards: dict[str, int] = field(default_factory=dict)
    titles: dict[str, int] = field(default_factory=dict)

    def named_titles(self) -> tuple[tuple[str, int], ...]:
        """The commonest first. A title that both rule sets give is one title."""
        times: Counter[str] = Counter()
        for key, number in self.titles.items():
            rules, title = key.split("/")
            times[Words(rules).term(f"title.{title}")] += number
        return tuple(sorted(times.items(), key=lambda each: (-each[1], each[0])))


def add_up(seats: list[Played]) -> Sums:
    return Sums(
        games=len(seats),
        wins=sum(seat.won for seat in seats),
        survived=sum(not (seat.dead or seat.left) for seat in seats),
        hands=sum(seat.hands for seat in seats),
        hands_on_pack=sum(seat.hands_on_pack for seat in seats),
        answers=sum(seat.answers for seat in seats),
        right_answers=sum(seat.right_answers for seat in seats),
        factions=_count((seat.rules, seat.faction) for seat in seats),
        faction_wins=_count((seat.rules, seat.faction) for seat in seats if seat.won),
        cards=_count((seat.rules, card) for seat in seats for card in _cards_held(seat)),
        titles=_count((seat.rules, seat.title) for seat in seats if seat.title),
    )


def _cards_held(seat: Played) -> set[str]:
    """An own card's key means nothing beyond its game, so they all count under the first."""
    return {next(iter(OWN_KEYS)) if key in OWN_KEYS else key for key in (seat.dealt, seat.card)}


def _count(keys: Iterable[tuple[str, str]]) -> dict[str, int]:
    return {"/".join(key): number for key, number in Counter(keys).items()}
