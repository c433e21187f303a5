from dataclasses import dataclass

from games.engine.basics.phases import Turn
from games.engine.basics.phrases import SeatId
from games.engine.options import Choice, Option, pick
from games.engine.state import Card, GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.night import Attack, Protection, protect
from games.engine.steps.targets import targets

from ..village import VILLAGERS, log_choice


@dataclass
class Doctor(Card, key="doctor"):
    """Protects one player from every attack that night: anyone, as often as they like."""

    faction = VILLAGERS
    turn = Turn.PROTECTING
    life_and_death_only = True

    @classmethod
    def calls(cls) -> list[Step]:
        return [Heal()]


@dataclass(frozen=True)
class Care(Protection, key="care"):
    def after_stopping(self, game: GameState, attack: Attack) -> None:
        log_choice(game, f"saved_from.{attack.cause}", None, self.target)


@dataclass(frozen=True)
class Heal(Call, key="heal"):
    card = Doctor

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        return pick("heal", targets(game))

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        protect(game, Care(choice.seats[0]))
        log_choice(game, "heal", holder, *choice.seats)
