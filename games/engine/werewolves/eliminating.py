"""The Narrator removes a player who broke the rules."""

from dataclasses import dataclass

from ..ending import CheckWinner
from ..options import Choice, Option, pick, targets
from ..phrases import Line, secret
from ..state import Game
from ..steps import Decision, Step, losing_voters
from .cards.old_man import Revenge, avenger
from .deaths import break_hearts, die, die_by_day
from .village import ELIMINATED


@dataclass(frozen=True)
class Eliminate(Decision, key="eliminate"):
    def script(self, game: Game) -> list[Line]:
        return [secret("eliminate.at_night" if game.at_night else "eliminate.by_day")]

    def options(self, game: Game) -> list[Option]:
        return pick("eliminate", targets(game))

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        if not game.at_night:
            with losing_voters(game):
                die_by_day(game, choice.seats[0], ELIMINATED)
                game.board.agenda.insert(0, CheckWinner())
            return []
        die(game, choice.seats[0], ELIMINATED)
        if game.board.phase == "night":
            return []
        # The night has already resolved, so what follows cannot wait for it.
        break_hearts(game)
        return [] if avenger(game) is None or Revenge() in game.board.agenda else [Revenge()]
