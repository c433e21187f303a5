from dataclasses import dataclass

from games.engine.basics.phases import Turn
from games.engine.basics.phrases import Line, SeatId, aloud
from games.engine.options import Option
from games.engine.state import Card, GameState, Step
from games.engine.steps.calls import Call

from ..village import VILLAGERS


@dataclass
class LittleGirl(Card, key="little_girl"):
    """She may peek at any time of the night, at the risk of being caught."""

    faction = VILLAGERS
    turn = Turn.LOOKING

    @classmethod
    def calls(cls) -> list[Step]:
        return [Peek()]


@dataclass(frozen=True)
class Peek(Call, key="peek"):
    """She is woken once, to be told so, and has nothing to choose."""

    card = LittleGirl

    def is_called(self, game: GameState) -> bool:
        return game.round == 1 and super().is_called(game)

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        return []

    def script(self, game: GameState) -> list[Line]:
        holder = self.who_wakes(game)
        if holder is None:
            return super().script(game)
        return [aloud("peek.say"), *self.hints(game, holder)]
