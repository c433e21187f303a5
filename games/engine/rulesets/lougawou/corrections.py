"""The host's corrections, in Lougawou."""

from dataclasses import dataclass

from games.engine.basics.causes import SharedCause
from games.engine.basics.events import CorrectionEvent, EventKind
from games.engine.basics.phrases import Phrase, SeatId, aloud
from games.engine.options import Choice, Option, pick
from games.engine.state import Decision, GameState, Step
from games.engine.steps.corrections import (
    CorrectByKilling,
    CorrectByReviving,
    CorrectCard,
    Correction,
    CorrectWinner,
)
from games.engine.steps.ending import CheckWinner
from games.engine.steps.night import attack
from games.engine.steps.targets import targets

from .deaths import AFTER_DEATHS, Kill
from .mayor import install
from .pelee import side
from .pelee.alert import alerted, enough_dead
from .pelee.mountain import Mountain
from .town import Mayor


@dataclass(frozen=True)
class Killing(CorrectByKilling):
    def by_day(self, game: GameState, seat: SeatId) -> list[Step]:
        return [Kill(seat, SharedCause.CORRECTION), *AFTER_DEATHS]

    def at_night(self, game: GameState, seat: SeatId) -> list[Step]:
        # Nobody dies before dawn, so they still wake for their card.
        attack(game, seat, SharedCause.CORRECTION)
        game.log_event(EventKind.CHOICE, Phrase(CorrectionEvent.DOOMED, who=(seat,)))
        return []


@dataclass(frozen=True)
class Reviving(CorrectByReviving):
    def correct(self, game: GameState, choice: Choice) -> list[Step]:
        side.before_reviving(game, choice.seats[0])
        follow = super().correct(game, choice)
        if alerted(game) and not enough_dead(game):
            game.edit_undoable(Mountain).alert = False
        return follow


@dataclass(frozen=True)
class CorrectMayor(Correction, key="correct_mayor"):
    def options(self, game: GameState) -> list[Option]:
        vacate = Option(verb="no_mayor", weighty=True)
        return [*pick("make_mayor", targets(game), weighty=True), vacate]

    def correct(self, game: GameState, choice: Choice) -> list[Step]:
        for seat in game.seats:
            seat.remove_mark(Mayor)
        if choice.seats:
            install(game, Phrase(CorrectionEvent.MAYOR_NAMED, who=choice.seats))
        else:
            game.announce(Phrase(CorrectionEvent.MAYOR_REMOVED))
            game.board.cue = (aloud(CorrectionEvent.MAYOR_REMOVED),)
        return [CheckWinner()]


AT_NIGHT: tuple[Decision, ...] = (Killing(),)
BY_DAY = (*AT_NIGHT, Reviving(), CorrectCard(), CorrectMayor(), CorrectWinner())
