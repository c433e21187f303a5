from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.phrases import SeatId
from games.engine.options import Choice, Option, pick
from games.engine.state import Card, GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.night import attack
from games.engine.steps.targets import others

from ..village import WEREWOLVES, Kennel, log_choice


class DogCause(Cause):
    BITTEN = "bitten"


@dataclass
class Dog(Card, key="dog"):
    """Chooses a victim every night, and kills only when it is out, which it is never told."""

    faction = WEREWOLVES
    life_and_death_only = True

    @classmethod
    def calls(cls) -> list[Step]:
        return [Bite()]


@dataclass(frozen=True)
class Bite(Call, key="bite"):
    card = Dog

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        return pick("bite", others(game, holder))

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        is_out = not game.read_undoable(Kennel).shut
        if is_out:
            attack(game, choice.seats[0], DogCause.BITTEN)
        log_choice(game, "bite" if is_out else "bite_in_vain", holder, *choice.seats)
