"""The host removes a player who broke the rules."""

from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.phases import Phase
from games.engine.basics.phrases import Line, SeatId, secret
from games.engine.options import Choice, Option, pick
from games.engine.state import Decision, GameState, Step
from games.engine.steps.ending import CheckWinner, unsettled
from games.engine.steps.targets import targets
from games.engine.steps.votes import losing_voters

from .cards.old_man import Revenge, avenger
from .deaths import break_hearts, die, die_by_day
from .village import WerewolvesCause


@dataclass(frozen=True)
class Eliminate(Decision, key="eliminate"):
    def script(self, game: GameState) -> list[Line]:
        return [secret("eliminate.at_night" if game.at_night else "eliminate.by_day")]

    def options(self, game: GameState) -> list[Option]:
        return pick("eliminate", targets(game), weighty=True)

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if game.at_night:
            return remove_at_night(game, choice.seats[0], WerewolvesCause.ELIMINATED)
        with losing_voters(game):
            check = [] if unsettled(game) else [CheckWinner()]
            follow = die_by_day(game, choice.seats[0], WerewolvesCause.ELIMINATED)
            game.board.agenda[:0] = [*follow, *check]
        return []


def remove_at_night(game: GameState, seat: SeatId, cause: Cause) -> list[Step]:
    """The player takes no further part in this night, and daybreak tells of their death."""
    die(game, seat, cause)
    if game.board.phase == Phase.NIGHT:
        return []
    # The night has already resolved, so what follows cannot wait for it.
    break_hearts(game)
    return [] if avenger(game) is None or Revenge() in game.board.agenda else [Revenge()]
