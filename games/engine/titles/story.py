"""What everyone may know of a finished game, taken from its records."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from ..phrases import Event, Phrase, SeatId

if TYPE_CHECKING:
    from ..records import Record, Records

R = TypeVar("R", bound="Record")
#: The only hands that are raised for a player rather than against.
ELECTION = "hands.election"


@dataclass(frozen=True)
class Fall:
    """A death. `cause` is empty unless the room was told it.

    One night's deaths share a `rank` if their causes are secret, since their order would tell them.
    """

    round: int
    at_night: bool
    cause: str
    rank: int


class Story:
    def __init__(self, records: Records) -> None:
        self.seats = records.seats
        self.everyone = range(len(self.seats))
        self.living = [seat.number for seat in self.seats if not (seat.dead or seat.left)]
        self.falls = _falls(records.events)
        self._own = records.own
        self._disclosed = records.disclosed
        self._public = [event for event in records.events if event.public]
        self.rounds = max((e.round for e in self._public if e.phase != "night"), default=0)
        self._changed = {s for p in self._disclosed if p.name.startswith("card.") for s in p.who}

        shown = [e for e in records.events if e.kind == "hand" and e.phrase.name != ELECTION]
        #: How many votes each player had against them in the whole game.
        self.against: Counter[SeatId] = Counter()
        for event in shown:
            self.against[event.phrase.who[0]] += event.phrase.number or 0
        totalled = {event.round for event in shown if event.phrase.by is None}
        self.all_by_hand = not totalled
        #: Each voter's hands as (round, target), on the days that were entered hand by hand.
        self.hands: dict[SeatId, list[tuple[int, SeatId]]] = defaultdict(list)
        for event in shown:
            if event.phrase.by is not None and event.round not in totalled:
                self.hands[event.phrase.by].append((event.round, event.phrase.who[0]))

    def always(self, faction: str) -> list[SeatId]:
        """Who was in that faction throughout. The night on which a card changed stays closed."""
        return [
            s.number for s in self.seats if s.faction == faction and s.number not in self._changed
        ]

    def holders(self, card: str) -> list[SeatId]:
        return [seat.number for seat in self.seats if seat.card == card]

    def died_of(self, cause: str) -> list[SeatId]:
        return [seat for seat, fall in self.falls.items() if fall.cause == cause]

    def announced(self, *names: str) -> list[Event]:
        return [event for event in self._public if event.phrase.name in names]

    def disclosed(self, *names: str) -> list[Phrase]:
        return [phrase for phrase in self._disclosed if phrase.name in names]

    def own(self, kind: type[R]) -> list[R]:
        return [record for record in self._own if isinstance(record, kind)]


def _falls(events: tuple[Event, ...]) -> dict[SeatId, Fall]:
    falls: dict[SeatId, Fall] = {}
    nights: dict[int, int] = {}
    for event in events:
        if event.kind == "death":
            closed = event.at_night and not event.public
            rank = nights.setdefault(event.round, len(falls)) if closed else len(falls)
            cause = event.phrase.name.removeprefix("death.") if event.public else ""
            falls[event.phrase.who[0]] = Fall(event.round, event.at_night, cause, rank)
    return dict(sorted(falls.items()))
