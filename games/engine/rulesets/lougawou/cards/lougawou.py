from dataclasses import dataclass

from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.phrases import SeatId
from games.engine.state import Card, GameState

from ..events import LougawouEvent
from ..pack import PackCard
from ..pelee.effects import Effect, Seats, Strength, TouchedByPelee
from ..pelee.mountain import TRANSFORMATION_UNDONE


@dataclass
class Lougawou(PackCard, TouchedByPelee, key="lougawou"):
    """Hunts with the pack. One that a transformation made remembers whose card it replaced."""

    made_of: Card | None = None
    made_for: SeatId | None = None

    @classmethod
    def effects(cls) -> list[Effect]:
        return [Effect(TRANSFORMATION_UNDONE, TOWN, Strength.STRONG, _transformed, _restore)]


def _transformed(game: GameState) -> Seats:
    """Never the last of the pack, nor one whose old card a correction has given to another."""
    pack = game.living(PACK)
    return [
        seat
        for seat in pack
        if len(pack) > 1
        and isinstance(card := game.seats[seat].card, Lougawou)
        and card.made_for == seat
        and card.made_of
        and game.sole_holder(type(card.made_of)) is None
    ]


def _restore(game: GameState, seats: Seats) -> Seats:
    for seat in seats:
        if old := game.card(seat, Lougawou).made_of:
            game.give(seat, old, LougawouEvent.CARD_RESTORED)
    return seats
