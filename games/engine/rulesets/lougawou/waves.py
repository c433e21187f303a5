"""The waves of a night of Lougawou with no host."""

from dataclasses import dataclass

from games.engine.basics.phrases import Phrase, SeatId
from games.engine.state import GameState
from games.engine.steps.night import Tonight
from games.engine.surveys.answer_wave import AnswerWave
from games.engine.surveys.picking_wave import PickingWave
from games.engine.surveys.topic import Ballots

from .cards.beke import Debt
from .cards.business_woman import ChoosePartner
from .cards.diablesse import Transform, Transformation
from .cards.dokte_fey import Protect
from .cards.manman_dlo import DOUBLE_LOOK, Look
from .cards.quimboiseur import Poison, Save
from .cards.tanbouye import TWO_TRANCES_FROM, InTrance, Tanbouye, Trance
from .cards.ti_fi import TiFi
from .hunt import Hunt
from .pack import members
from .pelee.mountain import SECOND_QUARRY, in_force_tonight
from .town import quarries


@dataclass(frozen=True)
class TheDebt(PickingWave, key="debt"):
    calls = (Debt(),)


@dataclass(frozen=True)
class TheHunt(PickingWave, key="hunt"):
    calls = (ChoosePartner(), Look(), Protect(), Hunt(), Trance())
    offers_nobody = False

    @classmethod
    def is_double(cls, game: GameState) -> bool:
        return (
            in_force_tonight(game, SECOND_QUARRY)
            or (Look().is_called(game) and in_force_tonight(game, DOUBLE_LOOK))
            or (Trance().is_called(game) and len(game.seats) >= TWO_TRANCES_FROM)
        )

    def call(self, game: GameState) -> str:
        return "wave.meet" if game.quiet_night else super().call(game)

    def reminders(self, game: GameState, seat: SeatId, ballots: Ballots) -> list[Phrase]:
        return super().reminders(game, seat, ballots) or trances(game, seat)


@dataclass(frozen=True)
class TheAnswer(AnswerWave, key="answer"):
    calls = (Transform(), Save())
    peeker = TiFi

    @classmethod
    def is_double(cls, game: GameState) -> bool:
        return in_force_tonight(game, SECOND_QUARRY)

    @classmethod
    def taken(cls, game: GameState) -> list[SeatId]:
        return quarries(game)

    def hunters(self, game: GameState) -> list[SeatId]:
        return members(game)


@dataclass(frozen=True)
class TheBottle(PickingWave, key="bottle"):
    calls = (Poison(),)

    def reminders(self, game: GameState, seat: SeatId, ballots: Ballots) -> list[Phrase]:
        """A host would have touched them by now."""
        touched = Transformation(seat) in game.read_undoable(Tonight).protections
        return [Phrase("wave.transformed")] if touched else []


def trances(game: GameState, seat: SeatId) -> list[Phrase]:
    """For whoever holds the drum. Nobody is ever told of their own trance."""
    if not isinstance(game.seats[seat].card, Tanbouye):
        return []
    others = tuple(other for other in game.marked(InTrance) if other != seat)
    return [Phrase("fact.trances", who=others)] if others else []
