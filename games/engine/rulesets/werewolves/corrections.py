"""The host's corrections, in Werewolves."""

from dataclasses import dataclass

from games.engine.basics.causes import SharedCause
from games.engine.basics.factions import Ending
from games.engine.basics.phrases import SeatId
from games.engine.state import Decision, GameState, Step
from games.engine.steps.corrections import (
    CorrectByKilling,
    CorrectByReviving,
    CorrectCard,
    CorrectWinner,
)
from games.engine.steps.ending import CheckWinner

from . import victory
from .deaths import die_by_day
from .eliminating import remove_at_night


@dataclass(frozen=True)
class Killing(CorrectByKilling):
    def by_day(self, game: GameState, seat: SeatId) -> list[Step]:
        return [*die_by_day(game, seat, SharedCause.CORRECTION), CheckWinner()]

    def at_night(self, game: GameState, seat: SeatId) -> list[Step]:
        return remove_at_night(game, seat, SharedCause.CORRECTION)


@dataclass(frozen=True)
class Winning(CorrectWinner):
    def ending(self, game: GameState, faction: str) -> Ending:
        return victory.for_team(game, faction)


AT_NIGHT: tuple[Decision, ...] = (Killing(),)
BY_DAY = (*AT_NIGHT, CorrectByReviving(), CorrectCard(), Winning())
