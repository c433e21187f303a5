"""Deaths and what follows from them: the partner, the harpoon, the winner, the election."""

from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.phrases import Line, SeatId, aloud
from games.engine.state import GameState, Step
from games.engine.steps.ending import CheckWinner

from .mayor import CallElection
from .pelee import gauge
from .pelee.alert import RaiseAlert
from .pelee.side import OfferSide
from .town import LougawouCause, Mayor, Partner, Town

#: What closes every chain of deaths.
AFTER_DEATHS: tuple[Step, ...] = (CheckWinner(), OfferSide(), RaiseAlert(), CallElection())


def with_bankruptcies(game: GameState, causes: dict[SeatId, Cause]) -> dict[SeatId, Cause]:
    """These deaths, then those of the living partners who follow them."""
    partners = (mark.other for seat in causes if (mark := game.seats[seat].mark(Partner)))
    return causes | {
        partner: LougawouCause.BANKRUPTCY
        for partner in partners
        if partner not in causes and game.seats[partner].alive
    }


def bury(game: GameState, causes: dict[SeatId, Cause]) -> list[Step]:
    """All these die together. Returns what their cards set off."""
    for seat, cause in causes.items():
        game.kill(seat, cause, public=not game.at_night)
        gauge.rise(game, gauge.DEATH)
        if game.seats[seat].remove_mark(Mayor):
            game.edit_undoable(Town).election_due = True
            gauge.rise(game, gauge.MAYORS_DEATH)
    return [step for seat in causes for step in game.seats[seat].card.on_death(game, seat)]


def turned(game: GameState, seat: SeatId) -> Line:
    """The line that tells the room a dead player's card."""
    return aloud("turned", seat, card=game.seats[seat].card.key)


@dataclass(frozen=True)
class Kill(Step, key="kill"):
    """A death by day."""

    seat: SeatId
    cause: Cause

    def run(self, game: GameState) -> list[Step]:
        causes = with_bankruptcies(game, {self.seat: self.cause})
        for seat, cause in causes.items():
            game.board.cue += (aloud(f"death.{cause}", seat), turned(game, seat))
        return bury(game, causes)
