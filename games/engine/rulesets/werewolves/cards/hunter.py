from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud
from games.engine.options import Choice, Option, pick
from games.engine.state import Card, GameState, LastAct, Step
from games.engine.steps.targets import targets

from ..deaths import die_by_day
from ..events import WerewolvesEvent
from ..village import VILLAGERS, WerewolvesCause

HOLD_FIRE = Option(verb="hold_fire")


class HunterCause(Cause):
    SHOT = "shot"


@dataclass
class Hunter(Card, key="hunter"):
    """Once his death has been told, he may shoot one living player."""

    faction = VILLAGERS

    def shows_itself(self, cause: Cause) -> bool:
        return True

    def on_death(self, game: GameState, seat: SeatId) -> list[Step]:
        death = game.seats[seat].death
        return [] if death and death.cause == WerewolvesCause.ELIMINATED else [Shoot(by=seat)]


@dataclass(frozen=True)
class Shoot(LastAct, key="shoot"):
    def script(self, game: GameState) -> list[Line]:
        return [aloud("shoot.say", self.by)]

    def options(self, game: GameState) -> list[Option]:
        return [*pick("shoot", targets(game), weighty=True), HOLD_FIRE]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == HOLD_FIRE.verb:
            game.announce(Phrase(WerewolvesEvent.SHOT_HELD, by=self.by))
            return []
        game.announce(Phrase(WerewolvesEvent.SHOT_FIRED, by=self.by, who=choice.seats))
        return die_by_day(game, choice.seats[0], HunterCause.SHOT)
