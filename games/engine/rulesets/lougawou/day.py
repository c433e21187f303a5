"""The day's course, from the debate to nightfall."""

from dataclasses import dataclass

from games.engine.basics.factions import PACK, Ending
from games.engine.basics.phases import Turn
from games.engine.basics.phrases import Line, aloud, secret
from games.engine.options import CALL_GAME, NIGHTFALL, Choice, Option
from games.engine.state import Decision, GameState, Step
from games.engine.steps.debate import DebateClock
from games.engine.steps.ending import call_game
from games.engine.steps.night import begin_night
from games.engine.steps.pointing_vote import DebateBeforeVote

from .dawn import Dawn, Morning
from .hunt import Hunt
from .pelee import quiz, side
from .pelee.alert import alerted
from .pelee.mountain import Mountain
from .settings import settings_of
from .vote import Vote


@dataclass(frozen=True)
class OpenDebate(Decision, key="open_debate"):
    """Waits for the host to start the clock.

    If the clock started by itself, its absence would betray an end that is still unannounced.
    """

    def options(self, game: GameState) -> list[Option]:
        return [Option(verb="start_debate")]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        seconds: float = settings_of(game).debate_seconds
        if game.read_undoable(Mountain).short_debate:
            game.edit_undoable(Mountain).short_debate = False
            seconds /= 2
        DebateClock.start(game, seconds)
        return [Debate()]


@dataclass(frozen=True)
class Debate(DebateBeforeVote, key="debate"):
    vote = Vote()

    def script(self, game: GameState) -> list[Line]:
        return [] if DebateClock.key in game.asides else [aloud("debate.time_up")]


@dataclass(frozen=True)
class Nightfall(Decision, key="nightfall"):
    """Ends the day. If the pack then leads, the host may call the game for it instead."""

    def pack_leads(self, game: GameState) -> bool:
        return game.round > 0 and 2 * len(game.living(PACK)) >= len(game.living())

    def obstacle(self, game: GameState) -> str:
        """The key of the reason why night cannot fall yet; empty if it can."""
        if alerted(game):
            return "barred.eruption"
        return "" if side.choosing(game) is None else "barred.side"

    def script(self, game: GameState) -> list[Line]:
        if reason := self.obstacle(game):
            return [secret(reason)]
        offer = [secret("nightfall.offer")] if self.pack_leads(game) else []
        return [*offer, aloud("nightfall.say")]

    def options(self, game: GameState) -> list[Option]:
        if reason := self.obstacle(game):
            return [Option(verb=NIGHTFALL.verb, barred=reason)]
        return [NIGHTFALL, *([CALL_GAME] if self.pack_leads(game) else [])]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == CALL_GAME.verb:
            return call_game(game, Ending(PACK, game.team(PACK)))
        night = begin_night(game, {Turn.HUNTING: Hunt(), Turn.AT_DAWN: Dawn()})
        quiz.begin(game)
        return [*night, Morning(), OpenDebate(), self]
