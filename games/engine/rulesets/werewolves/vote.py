"""The day under `pointing_vote`: talk, then one vote in place of accusations."""

from dataclasses import dataclass

from games.engine.basics.phrases import Line, SeatId, aloud
from games.engine.options import Choice, Option
from games.engine.state import Decision, GameState, Step
from games.engine.steps.debate import DebateClock
from games.engine.steps.pointing_vote import OPEN_VOTE, VOTING, PointingVote

from .trial import crucial_warning, end_day, execute


@dataclass(frozen=True)
class Debate(Decision, key="debate"):
    def script(self, game: GameState) -> list[Line]:
        return [aloud("debate.say"), *crucial_warning(game)]

    def options(self, game: GameState) -> list[Option]:
        return [OPEN_VOTE]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        DebateClock.close(game)
        game.board.moment = VOTING
        return [Vote()]


@dataclass(frozen=True)
class Vote(PointingVote, key="vote"):
    def condemn(self, game: GameState, seat: SeatId) -> list[Step]:
        return execute(game, seat)

    def spare(self, game: GameState) -> list[Step]:
        end_day(game)
        return super().spare(game)
