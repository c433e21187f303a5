"""When the host is told that Pelée is ready."""

from dataclasses import dataclass
from math import ceil

from games.engine.state import GameState, Step

from .answers import QuizAnswers
from .gauge import RED_FROM
from .mountain import Mountain, awake

#: One player in so many must have died, and never fewer than `FEWEST_DEATHS`.
DEAD_ONE_IN = 3
FEWEST_DEATHS = 2


def deaths_needed(game: GameState) -> int:
    return max(FEWEST_DEATHS, ceil(len(game.seats) / DEAD_ONE_IN))


def enough_dead(game: GameState) -> bool:
    return sum(seat.death is not None for seat in game.seats) >= deaths_needed(game)


def alerted(game: GameState) -> bool:
    """Whether an eruption is waiting to be launched."""
    return game.read_undoable(Mountain).alert and game.board.ending is None


@dataclass(frozen=True)
class RaiseAlert(Step, key="stir"):
    """Tells the host that Pelée is ready, if it is. It follows the morning and the vote."""

    def run(self, game: GameState) -> list[Step]:
        mountain = game.read_undoable(Mountain)
        if (
            awake(game)
            and mountain.level >= RED_FROM
            and enough_dead(game)
            and game.read_permanent(QuizAnswers).pack_heard
            and all(launch.round != game.round for launch in mountain.launches)
        ):
            game.edit_undoable(Mountain).alert = True
        return []
