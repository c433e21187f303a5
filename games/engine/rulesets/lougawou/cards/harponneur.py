from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud
from games.engine.options import Choice, Option, pick
from games.engine.state import GameState, LastAct, Step
from games.engine.steps.targets import targets

from ..deaths import Kill
from ..events import LougawouEvent
from ..pelee.effects import Effect, Seats, Strength, TouchedByPelee
from ..town import has_power

DECLINE = Option(verb="decline")


class HarponneurCause(Cause):
    HARPOON = "harpoon"


@dataclass
class Harponneur(TouchedByPelee, key="harponneur"):
    """Once his card is turned, he may take one living player with him."""

    faction = TOWN
    town_power = True
    harpoon: bool = True

    @classmethod
    def effects(cls) -> list[Effect]:
        return [Effect("harpoon_lost", PACK, Strength.MODERATE, cls.its_holder(), _sink_harpoon)]

    def shows_itself(self, cause: Cause) -> bool:
        return True

    def knows(self, game: GameState, seat: SeatId) -> list[Phrase]:
        return [] if self.harpoon else [Phrase("fact.no_harpoon")]

    def on_death(self, game: GameState, seat: SeatId) -> list[Step]:
        return [Harpoon(by=seat)] if self.harpoon else []


def _sink_harpoon(game: GameState, seats: Seats) -> Seats:
    game.card(seats[0], Harponneur).harpoon = False
    return seats


@dataclass(frozen=True)
class Harpoon(LastAct, key="harpoon"):
    def run(self, game: GameState) -> list[Step] | None:
        return super().run(game) if has_power(game, Harponneur) else []

    def script(self, game: GameState) -> list[Line]:
        return [aloud("harpoon.say", self.by)]

    def options(self, game: GameState) -> list[Option]:
        return [*pick("harpoon", targets(game), weighty=True), DECLINE]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == DECLINE.verb:
            game.announce(Phrase(LougawouEvent.HARPOON_DECLINED, by=self.by))
            return []
        game.announce(Phrase(LougawouEvent.HARPOON_THROWN, by=self.by, who=choice.seats))
        return [Kill(choice.seats[0], HarponneurCause.HARPOON)]
