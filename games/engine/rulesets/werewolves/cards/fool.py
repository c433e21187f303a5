from dataclasses import dataclass

from games.engine.basics.causes import SharedCause
from games.engine.basics.factions import ALONE, Ending
from games.engine.basics.phrases import SeatId
from games.engine.state import Card, GameState, Step
from games.engine.steps.ending import Win


@dataclass
class Fool(Card, key="fool"):
    """He is of neither team, and wins alone if the village executes him."""

    faction = ALONE

    def on_death(self, game: GameState, seat: SeatId) -> list[Step]:
        death = game.seats[seat].death
        executed = death and death.cause == SharedCause.VOTE
        return [Win(Ending(ALONE, frozenset({seat})))] if executed else []
