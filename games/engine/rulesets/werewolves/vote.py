"""The day under `pointing_vote`: talk, then one vote in place of accusations."""

from dataclasses import dataclass

from games.engine.basics.phrases import Line, SeatId, aloud
from games.engine.state import GameState, Step
from games.engine.steps.pointing_vote import DebateBeforeVote, PointingVote

from .trial import crucial_warning, end_day, execute


@dataclass(frozen=True)
class Vote(PointingVote, key="vote"):
    def condemn(self, game: GameState, seat: SeatId) -> list[Step]:
        return execute(game, seat)

    def spare(self, game: GameState) -> list[Step]:
        end_day(game)
        return super().spare(game)


@dataclass(frozen=True)
class Debate(DebateBeforeVote, key="debate"):
    vote = Vote()

    def script(self, game: GameState) -> list[Line]:
        return [aloud("debate.say"), *crucial_warning(game)]
