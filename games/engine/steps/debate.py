"""The debate's clock. When it runs out the screens say so, and a host decides what follows."""

from dataclasses import dataclass

from games.engine.basics.clock import Timer
from games.engine.basics.phrases import Line
from games.engine.options import Choice, Option
from games.engine.state import Aside, Decision, GameState, Step

EXTENSION_SECONDS = 60
# The moments of the day that this clock sets.
DEBATE = "debate"
TIME_UP = "time_up"


@dataclass(frozen=True)
class DebateClock(Aside, key="debate"):
    @classmethod
    def start(cls, game: GameState, seconds: float) -> None:
        game.board.moment = DEBATE
        cls(game.clock.now + seconds).open(game)

    def expire(self, game: GameState) -> None:
        game.board.moment = TIME_UP

    def after_outage(self, game: GameState) -> Aside | None:
        """With no host it ends the talk, so a table that was cut off gets a minute at least."""
        soonest = game.clock.now + EXTENSION_SECONDS
        return DebateClock(soonest) if game.settings.no_host and self.deadline < soonest else None


@dataclass(frozen=True)
class Extend(Decision, key="extend"):
    """One more minute, counted from now if the time had run out."""

    def script(self, game: GameState) -> list[Line]:
        return []

    def options(self, game: GameState) -> list[Option]:
        return [Option(verb="extend")]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        running = game.asides.get(DebateClock.key)
        left = running.deadline - game.clock.now if running else 0
        DebateClock.start(game, left + EXTENSION_SECONDS)
        return []


def debate_timer(game: GameState) -> Timer | None:
    running = game.asides.get(DebateClock.key)
    return game.clock.timer(running.deadline) if running else None
