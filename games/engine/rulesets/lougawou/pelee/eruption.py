"""The host launches the eruption, knowing neither whom it will favour nor how."""

from dataclasses import dataclass, replace

from games.engine.basics.phrases import Line, Phrase, aloud, secret
from games.engine.options import Choice, Option
from games.engine.state import Decision, GameState, Step
from games.engine.steps.ending import CheckWinner
from games.engine.undo import forbid_undo

from . import gauge, side
from .answers import LEVEL, lean
from .effects import Strength, draw_effect
from .mountain import Launch, Mountain

VERB_PREFIX = "erupt_"


@dataclass(frozen=True)
class Eruption(Decision, key="eruption"):
    def script(self, game: GameState) -> list[Line]:
        return [secret("eruption.alert")]

    def options(self, game: GameState) -> list[Option]:
        return [Option(verb=VERB_PREFIX + strength, weighty=True) for strength in Strength]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        strength = Strength(choice.verb.removeprefix(VERB_PREFIX))
        launch = Launch(game.round, strength, round(game.clock.wall * 1000))
        faction = lean(game)
        if faction == LEVEL:
            gauge.fall_asleep(game)
            news = [Phrase("eruption.false")]
        else:
            side.cancel(game)
            launch = replace(launch, favoured=faction)
            if effect := draw_effect(game, faction, strength):
                touched = effect.apply(game, effect.reaches(game))
                launch = replace(launch, effect=effect.key, touched=tuple(touched))
            news = [Phrase(f"eruption.{faction}"), Phrase(f"effect.{launch.effect or 'none'}")]
        mountain = game.edit_undoable(Mountain)
        mountain.alert = False
        mountain.launches += (launch,)
        for phrase in news:
            game.announce(phrase)
        look_again = [aloud("eruption.look")] if launch.effect else []
        game.board.cue = (*map(Line, news), *look_again)
        forbid_undo(game)
        return [CheckWinner()]
