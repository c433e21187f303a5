"""Electing the Mayor."""

from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.lots import shuffled
from games.engine.basics.phrases import Line, Phrase, aloud
from games.engine.options import Choice, Option, Pick, Totals
from games.engine.state import Decision, GameState, Step
from games.engine.steps.targets import targets

from .events import LougawouEvent
from .town import Mayor, Town

SKIP = Option(verb="skip_election")


@dataclass(frozen=True)
class Election(Decision, key="election"):
    """One that the game has `called` holds up the table until it is held or skipped."""

    counts_hands = True
    called: bool = True

    def options(self, game: GameState) -> list[Option]:
        everyone, voters = targets(game), tuple(game.living())
        return [
            Pick(verb="elect", targets=everyone, count=None),
            Totals(
                verb="elect_by_hands", targets=everyone, voters=voters, for_oneself=True, least=1
            ),
            *([SKIP] if self.called else []),
        ]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == SKIP.verb:
            return []
        for seat, hands in choice.totals:
            game.log_event(
                EventKind.HAND, Phrase(LougawouEvent.ELECTION_HANDS, who=(seat,), number=hands)
            )
        most = max((hands for _, hands in choice.totals), default=0)
        level = choice.seats or [seat for seat, hands in choice.totals if hands == most]
        town = game.edit_undoable(Town)
        elected = shuffled(game.seed, f"mayor/{town.elections}", level)[0]
        town.elections += 1
        game.seats[elected].add_mark(Mayor())
        news = Phrase(
            LougawouEvent.MAYOR_DRAWN if len(level) > 1 else LougawouEvent.MAYOR_ELECTED,
            who=(elected,),
        )
        game.announce(news)
        game.board.cue = (Line(news), aloud("mayor.powers"))
        return []


@dataclass(frozen=True)
class CallElection(Step, key="call_election"):
    """Puts an election on the agenda if one is due."""

    def run(self, game: GameState) -> list[Step]:
        town = game.edit_undoable(Town)
        due, town.election_due = town.election_due, False
        return [Election()] if due else []
