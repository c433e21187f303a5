"""The host launches the eruption, knowing neither whom it will favour nor how."""

from dataclasses import dataclass, replace

from ...ending import CheckWinner
from ...options import Choice, Option
from ...phrases import Line, Phrase, aloud, secret
from ...state import Game
from ...steps import Decision, Step
from ...undo import seal
from . import gauge, side
from .answers import LEVEL, lean
from .effects import STRENGTHS, draw
from .mountain import Launch, Mountain

VERB = "erupt_"


@dataclass(frozen=True)
class Eruption(Decision, key="eruption"):
    def script(self, game: Game) -> list[Line]:
        return [secret("eruption.alert")]

    def options(self, game: Game) -> list[Option]:
        return [Option(verb=VERB + strength, weighty=True) for strength in STRENGTHS]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        launch = Launch(game.round, choice.verb.removeprefix(VERB), round(game.clock.wall * 1000))
        faction = lean(game)
        if faction == LEVEL:
            gauge.fall_asleep(game)
            news = [Phrase("eruption.false")]
        else:
            side.cancel(game)
            launch = replace(launch, favoured=faction)
            if effect := draw(game, faction, launch.strength):
                touched = effect.falls(game, effect.reaches(game))
                launch = replace(launch, effect=effect.key, touched=tuple(touched))
            news = [Phrase(f"eruption.{faction}"), Phrase(f"effect.{launch.effect or 'none'}")]
        mountain = game.write(Mountain)
        mountain.alert = False
        mountain.launches += (launch,)
        for phrase in news:
            game.announce(phrase)
        look_again = [aloud("eruption.look")] if launch.effect else []
        game.board.cue = (*map(Line, news), *look_again)
        seal(game)
        return [CheckWinner()]
