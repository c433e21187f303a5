"""Deaths and what follows from them: the partner, the harpoon, the winner, the election."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.phrases import Line, SeatId, aloud
from games.engine.state import GameState, Step
from games.engine.steps.ending import CheckWinner

from .mayor import CallElection
from .pelee import gauge
from .pelee.alert import RaiseAlert
from .pelee.side import OfferSide
from .settings import settings_of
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


def bury(game: GameState, causes: dict[SeatId, Cause]) -> None:
    """All these die together."""
    for seat, cause in causes.items():
        game.kill(seat, cause, public=not game.at_night, turned=game.is_turned_by(seat, cause))
        gauge.rise(game, gauge.DEATH)
        if game.seats[seat].remove_mark(Mayor):
            town = game.edit_undoable(Town)
            town.election_due = True
            town.late_mayor = seat if settings_of(game).mayor_heir else None
            gauge.rise(game, gauge.MAYORS_DEATH)


def set_off(game: GameState, dead: Iterable[SeatId]) -> list[Step]:
    """What their cards do, once the room has been told of these deaths."""
    return [step for seat in dead for step in game.seats[seat].card.on_death(game, seat)]


def turned(game: GameState, seat: SeatId) -> list[Line]:
    """The line that tells the room a dead player's card, unless that stays hidden."""
    held = game.seats[seat]
    return [aloud("turned", seat, card=held.card.key)] if held.death and held.death.turned else []


@dataclass(frozen=True)
class Kill(Step, key="kill"):
    """A death by day."""

    seat: SeatId
    cause: Cause

    def run(self, game: GameState) -> list[Step]:
        causes = with_bankruptcies(game, {self.seat: self.cause})
        bury(game, causes)
        for seat, cause in causes.items():
            game.board.cue += (aloud(f"death.{cause}", seat), *turned(game, seat))
        return set_off(game, causes)
