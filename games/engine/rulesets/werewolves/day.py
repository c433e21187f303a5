"""The day's two ends, where the turning point is counted, and its timer."""

from dataclasses import dataclass

from games.engine.basics.phases import Turn
from games.engine.basics.phrases import Line, aloud, secret
from games.engine.options import CALL_GAME, NIGHTFALL, Choice, Option
from games.engine.state import Decision, GameState, Step
from games.engine.steps.debate import DEBATE, TIME_UP, DebateClock, Extend
from games.engine.steps.ending import call_game
from games.engine.steps.night import begin_night

from . import victory
from .coaching import FirstDay
from .night import Daybreak, Resolve
from .settings import settings_of
from .trial import Talk
from .village import WEREWOLVES, Day, lead
from .vote import Debate

#: The Villagers' lead at which a day's vote is crucial, and up to which their cause is lost.
CRUCIAL_LEADS = (1, 2)
LOST_UP_TO = 1
START = Option(verb="start_timer")


@dataclass(frozen=True)
class OpenDay(Step, key="open_day"):
    """Notes whether today's vote is crucial, and opens the talk."""

    def run(self, game: GameState) -> list[Step]:
        game.edit_undoable(Day).crucial = lead(game) in CRUCIAL_LEADS
        talk = Debate() if settings_of(game).pointing_vote else Talk()
        return [FirstDay(), talk] if game.round == 1 else [talk]


@dataclass(frozen=True)
class SetTimer(Decision, key="timer"):
    """Starts or stops the day's clock. When it runs out, the screens only say so."""

    def script(self, game: GameState) -> list[Line]:
        return []

    def options(self, game: GameState) -> list[Option]:
        return [Option(verb="stop_timer") if _timed(game) else START]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == START.verb:
            DebateClock.start(game, settings_of(game).day_seconds)
        else:
            DebateClock.close(game)
            game.board.moment = ""
        return []


def _timed(game: GameState) -> bool:
    return game.board.moment in (DEBATE, TIME_UP)


def timer_decisions(game: GameState) -> list[Decision]:
    return [Extend(), SetTimer()] if _timed(game) else [SetTimer()]


@dataclass(frozen=True)
class Dusk(Decision, key="dusk"):
    """Ends the day. If the Villagers' cause is then lost, the host may call the game instead."""

    def lost(self, game: GameState) -> bool:
        return game.round > 0 and lead(game) <= LOST_UP_TO

    def script(self, game: GameState) -> list[Line]:
        return [*([secret("dusk.offer")] if self.lost(game) else []), aloud("dusk.say")]

    def options(self, game: GameState) -> list[Option]:
        return [NIGHTFALL, *([CALL_GAME] if self.lost(game) else [])]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == CALL_GAME.verb:
            return call_game(game, victory.for_team(game, WEREWOLVES))
        return [*begin_night(game, {Turn.AT_DAWN: Resolve()}), Daybreak(), OpenDay(), self]
