"""The waves of a night of Werewolves with no host."""

from dataclasses import dataclass

from games.engine.basics.phrases import SeatId
from games.engine.options import ON, Option, Target, pick
from games.engine.state import GameState
from games.engine.steps.calls import Call
from games.engine.surveys.answer_wave import AnswerWave
from games.engine.surveys.picking_wave import PickingWave

from .cards.butler import Door
from .cards.cupid import Link
from .cards.doctor import Heal
from .cards.dog import Bite
from .cards.little_girl import LittleGirl
from .cards.old_man import FORGIVE, OldMan, Revenge
from .cards.seer import Look
from .cards.werewolf import Devour
from .cards.witch import Poison, Save, devoured
from .village import WEREWOLVES


@dataclass(frozen=True)
class TheHunt(PickingWave, key="hunt"):
    calls = (Link(), Look(), Heal(), Devour(), Bite())
    offers_nobody = False

    @classmethod
    def is_held(cls, game: GameState) -> bool:
        return True

    @classmethod
    def is_double(cls, game: GameState) -> bool:
        return Link().is_called(game)

    def call(self, game: GameState) -> str:
        return "wave.meet" if game.quiet_night else super().call(game)


@dataclass(frozen=True)
class TheAnswer(AnswerWave, key="answer"):
    calls = (Save(), Door())
    peeker = LittleGirl

    @classmethod
    def taken(cls, game: GameState) -> list[SeatId]:
        return devoured(game)

    def hunters(self, game: GameState) -> list[SeatId]:
        """The Dog once it is alone, since to see nothing would tell her that it is."""
        return Devour().hunters(game) or game.living(WEREWOLVES)


@dataclass(frozen=True)
class TheBottle(PickingWave, key="bottle"):
    calls = (Poison(),)


@dataclass(frozen=True)
class TheRevenge(PickingWave, key="revenge"):
    """It is held every night that he may be alive, and tells him of no death but his own."""

    calls = (Revenge(),)

    @classmethod
    def is_held(cls, game: GameState) -> bool:
        return game.face_down(OldMan) and not game.quiet_night

    def options(self, game: GameState, call: Call) -> list[Option]:
        avenger = call.who_wakes(game)
        if avenger is None:
            return [ON]
        among = tuple(
            Target(n, "barred.self" if n == avenger else "barred.left" * game.seats[n].left)
            for n in self.among
        )
        return [*pick("revenge", among), FORGIVE]
