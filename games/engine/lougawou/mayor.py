"""Electing the Mayor."""

from dataclasses import dataclass

from ..lots import shuffled
from ..options import Choice, Option, Pick, Totals, targets
from ..phrases import Line, Phrase, aloud
from ..state import Game
from ..steps import Decision, Step
from .town import MAYOR, Town

SKIP = Option(verb="skip_election")


@dataclass(frozen=True)
class Election(Decision, key="election"):
    """One that the game has `called` holds up the table until it is held or skipped."""

    counts_hands = True
    called: bool = True

    def options(self, game: Game) -> list[Option]:
        everyone, voters = targets(game), tuple(game.living())
        return [
            Pick(verb="elect", targets=everyone, count=None),
            Totals(
                verb="elect_by_hands", targets=everyone, voters=voters, for_oneself=True, least=1
            ),
            *([SKIP] if self.called else []),
        ]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        if choice.verb == SKIP.verb:
            return []
        for seat, hands in choice.totals:
            game.record("hand", Phrase("hands.election", who=(seat,), number=hands))
        most = max((hands for _, hands in choice.totals), default=0)
        level = choice.seats or [seat for seat, hands in choice.totals if hands == most]
        town = game.write(Town)
        elected = shuffled(game.seed, f"mayor/{town.elections}", level)[0]
        town.elections += 1
        game.seats[elected].marks[MAYOR] = 1
        news = Phrase("mayor.drawn" if len(level) > 1 else "mayor.elected", who=(elected,))
        game.announce(news)
        game.board.cue = (Line(news), aloud("mayor.powers"))
        return []


@dataclass(frozen=True)
class CallElection(Step, key="call_election"):
    def run(self, game: Game) -> list[Step]:
        town = game.write(Town)
        due, town.election_due = town.election_due, False
        return [Election()] if due else []
