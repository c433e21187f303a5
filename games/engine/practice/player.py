"""What one practice player knows, and whom they suspect. They never hold the game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from games.engine.basics.events import EventKind
from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.marks import Bond
from games.engine.basics.phrases import SeatId
from games.engine.state import GameState
from games.engine.views import seat_view

#: How a hand changes the suspicion on whoever raised it, once its target's card is face up.
HAND_AGAINST_THE_PACK = 0.3
HAND_AGAINST_AN_INNOCENT = 1.15
#: How readily one of the pack turns on another by day, so as not to stand out.
BETRAYAL = 0.2
#: The weight of someone whom a player knows to be of the pack, and of one known not to be.
CERTAIN = 1000.0
CLEARED = 0.01


def suspicions(game: GameState) -> list[float]:
    """What the whole room makes of each seat, from the hands that it saw and the cards turned."""
    turned = [
        seat.card.faction if seat.death and seat.death.turned else None for seat in game.seats
    ]
    found = [1.0] * len(turned)
    for event in game.log:
        hand = event.phrase
        if (
            event.kind == EventKind.HAND
            and hand.by is not None
            and (faction := turned[hand.who[0]])
        ):
            found[hand.by] *= HAND_AGAINST_THE_PACK if faction == PACK else HAND_AGAINST_AN_INNOCENT
    return found


@dataclass(frozen=True)
class PracticePlayer:
    seat: SeatId
    faction: str
    #: The factions that their phone has told them, and the players whose death would be theirs.
    known: Mapping[SeatId, str]
    bound_to: Collection[SeatId]
    suspicions: Sequence[float]
    #: How much more they want each of these dead, for what they have seen with their own eyes.
    hunches: Mapping[SeatId, float]

    @classmethod
    def at(
        cls,
        game: GameState,
        seat: SeatId,
        suspicions: Sequence[float],
        hunches: Mapping[SeatId, float],
    ) -> Self:
        """The player of that seat, with what their phone has shown them and their `hunches`."""
        held = game.seats[seat]
        known = dict.fromkeys(held.card.allies(game, seat), held.card.faction)
        for fact in seat_view(game, seat).facts:
            if faction := game.rules.card(fact.card).faction if fact.card else fact.faction:
                known |= dict.fromkeys(fact.who, faction)
        bound_to = {mark.other for mark in held.marks.values() if isinstance(mark, Bond)}
        return cls(seat, held.card.faction, known, bound_to, suspicions, hunches)

    def blame(self, seat: SeatId) -> float:
        """How much they want that player condemned."""
        if seat == self.seat or seat in self.bound_to:
            return 0
        known = self.known.get(seat)
        if self.faction == PACK:
            return self.suspicions[seat] * (BETRAYAL if known == PACK else 1)
        if known is None:
            return self.suspicions[seat] * self.hunches.get(seat, 1)
        return CERTAIN if known == PACK else CLEARED

    def has_a_lead_on(self, seat: SeatId) -> bool:
        """Whether they have a reason of their own to think that player of the pack."""
        lead = self.known.get(seat) == PACK or seat in self.hunches
        return lead and self.faction == TOWN and seat not in self.bound_to

    def trust(self, seat: SeatId) -> float:
        """How much the room trusts that player, who is then worth protecting."""
        return 1 / self.suspicions[seat]

    def hunger(self, seat: SeatId) -> float:
        """How much they want that player dead by morning."""
        return 0 if seat in self.bound_to else self.trust(seat) * self.hunches.get(seat, 1)

    def curiosity(self, seat: SeatId) -> float:
        """How much they want to see that player's card."""
        return 0 if seat in self.known else self.suspicions[seat]


def draw(random: Random, weights: Mapping[SeatId, float], count: int = 1) -> tuple[SeatId, ...]:
    """Different seats, drawn by weight. One of no weight comes up only if no other is left."""
    left, drawn = dict(weights), []
    for _ in range(count):
        chances = list(left.values())
        seat = random.choices(list(left), chances if any(chances) else None)[0]
        drawn.append(seat)
        del left[seat]
    return tuple(drawn)
