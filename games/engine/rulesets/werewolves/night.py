"""How the night resolves, and the morning's readout."""

from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.phases import Phase
from games.engine.basics.phrases import Line, Phrase, aloud, secret
from games.engine.options import ANNOUNCE, DAWN, Choice, Option
from games.engine.state import Decision, GameState, Step
from games.engine.steps.ending import CheckWinner
from games.engine.steps.night import attacks_on_the_living

from .deaths import break_hearts, resolve_attack, tell, telling, untold
from .village import Day


@dataclass(frozen=True)
class Resolve(Decision, key="resolve"):
    """From here on the night's deaths are fixed, though the table has yet to hear of them."""

    def script(self, game: GameState) -> list[Line]:
        return [secret("resolve.ready")]

    def options(self, game: GameState) -> list[Option]:
        return [DAWN]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        for attack in attacks_on_the_living(game):
            resolve_attack(game, attack)
        break_hearts(game)
        game.board.phase = Phase.DAWN
        return []


@dataclass(frozen=True)
class Daybreak(Decision, key="daybreak"):
    """The readout of the whole night: first what to tell the table, then what to keep."""

    def script(self, game: GameState) -> list[Line]:
        dead = sorted(untold(game))
        tonight = [event for event in game.log if event.round == game.round]
        return [
            aloud("daybreak.say"),
            aloud("daybreak.dead", *dead) if dead else aloud("daybreak.quiet"),
            *telling(game),
            *(
                Line(event.phrase)
                for event in tonight
                if event.kind == EventKind.OTHER and event.public
            ),
            *(
                Line(event.phrase, secret=True)
                for event in tonight
                if event.kind == EventKind.CHOICE
            ),
        ]

    def options(self, game: GameState) -> list[Option]:
        return [ANNOUNCE]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        game.board.phase = Phase.DAY
        game.board.moment = "daybreak"
        game.board.notes.pop(Day.key, None)
        if not untold(game):
            game.announce(Phrase("daybreak.quiet"))
        return [*tell(game), CheckWinner()]
