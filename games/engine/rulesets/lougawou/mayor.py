"""Electing the Mayor, or naming their heir."""

from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.lots import shuffled
from games.engine.basics.phrases import Line, Phrase, aloud
from games.engine.options import Choice, Option, Pick, Totals, pick
from games.engine.state import Decision, GameState, LastAct, Step
from games.engine.steps.targets import targets

from .events import LougawouEvent
from .town import Mayor, Town, mayor

SKIP = Option(verb="skip_election")
NO_HEIR = Option(verb="no_heir")


@dataclass(frozen=True)
class Election(Decision, key="election"):
    """One that the game has `called` holds up the table until it is held or skipped."""

    counts_hands = True
    called: bool = True

    def run(self, game: GameState) -> list[Step] | None:
        return None if mayor(game) is None else []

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
        how = LougawouEvent.MAYOR_DRAWN if len(level) > 1 else LougawouEvent.MAYOR_ELECTED
        install(game, Phrase(how, who=(elected,)))
        return []


def install(game: GameState, news: Phrase) -> None:
    """Make a Mayor of the player whom the news names, and tell the room."""
    game.seats[news.who[0]].add_mark(Mayor())
    game.announce(news)
    game.board.cue = (Line(news), aloud("mayor.powers"))


@dataclass(frozen=True)
class NameHeir(LastAct, key="heir"):
    """An election follows it on the agenda, and is held unless there is then a Mayor."""

    def script(self, game: GameState) -> list[Line]:
        return [aloud("heir.say", self.by)]

    def options(self, game: GameState) -> list[Option]:
        return [*pick("heir", targets(game), weighty=True), NO_HEIR]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.seats:
            install(game, Phrase(LougawouEvent.HEIR_NAMED, by=self.by, who=choice.seats))
        else:
            game.announce(Phrase("mayor.no_heir", by=self.by))
        return []


@dataclass(frozen=True)
class CallElection(Step, key="call_election"):
    """Puts an election on the agenda if one is due, after the dead Mayor's say if they have one."""

    def run(self, game: GameState) -> list[Step]:
        town = game.edit_undoable(Town)
        heir = [] if town.late_mayor is None else [NameHeir(town.late_mayor)]
        due, town.election_due, town.late_mayor = town.election_due, False, None
        return [*heir, Election()] if due else []
