"""What everyone may know of a finished game, taken from its records."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeVar

from games.engine.basics.causes import Cause
from games.engine.basics.events import CorrectionEvent, Event, EventKind
from games.engine.basics.phases import Phase
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.basics.records import GameRecords, Record

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class RankedDeath:
    """A death. `cause` is None unless the room was told it.

    One night's deaths share a `rank` if their causes are secret, since their order would tell them.
    """

    round: int
    at_night: bool
    cause: Cause | None
    rank: int


class Story:
    """The events named in `hands_in_favour` are left out, so every hand is against someone."""

    def __init__(self, records: GameRecords, hands_in_favour: Collection[str]) -> None:
        self.seats = records.seats
        self.everyone = range(len(self.seats))
        self.living = [seat.number for seat in self.seats if not (seat.died_of or seat.left)]
        self.deaths = _deaths(records)
        self._own = records.own
        self._disclosed = records.disclosed
        self._public = [event for event in records.events if event.public]
        self.rounds = max((e.round for e in self._public if e.phase != Phase.NIGHT), default=0)
        self._changed = {seat for phrase in self._disclosed if phrase.card for seat in phrase.who}
        self._changed |= {seat.number for seat in self.seats if seat.card != seat.dealt}

        hands = (event for event in records.events if event.kind == EventKind.HAND)
        shown = [event for event in hands if event.phrase.name not in hands_in_favour]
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

    def only_holder(self, card: str) -> list[SeatId]:
        """Whoever held that card from the deal to the end, if nobody else did at either."""
        holders = [seat for seat in self.seats if card in (seat.dealt, seat.card)]
        return [seat.number for seat in holders if len(holders) == 1 and seat.dealt == seat.card]

    def died_of(self, cause: Cause) -> list[SeatId]:
        return [seat for seat, death in self.deaths.items() if death.cause == cause]

    def announced(self, *names: str) -> list[Event]:
        return [event for event in self._public if event.phrase.name in names]

    def disclosed(self, *names: str) -> list[Phrase]:
        return [phrase for phrase in self._disclosed if phrase.name in names]

    def own(self, kind: type[R]) -> list[R]:
        return [record for record in self._own if isinstance(record, kind)]


def _deaths(records: GameRecords) -> dict[SeatId, RankedDeath]:
    """Those that stand: one that the host has corrected does not."""
    standing: dict[SeatId, Event] = {}
    for event in records.events:
        if event.kind == EventKind.DEATH:
            standing[event.phrase.who[0]] = event
        elif event.phrase.name == CorrectionEvent.REVIVED:
            del standing[event.phrase.who[0]]
    deaths: dict[SeatId, RankedDeath] = {}
    nights: dict[int, int] = {}
    for seat, event in standing.items():
        closed = event.at_night and not event.public
        rank = nights.setdefault(event.round, len(deaths)) if closed else len(deaths)
        cause = records.seats[seat].died_of if event.public else None
        deaths[seat] = RankedDeath(event.round, event.at_night, cause, rank)
    return dict(sorted(deaths.items()))
