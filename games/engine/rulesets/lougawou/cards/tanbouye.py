from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.factions import ALONE
from games.engine.basics.marks import Mark
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.options import Choice, Option, pick
from games.engine.state import GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.targets import targets

from ..town import LougawouCard

TWO_TRANCES_FROM = 8


@dataclass
class Tanbouye(LougawouCard, key="tanbouye"):
    """She plays alone, and wins when everyone else alive is in a trance."""

    faction = ALONE

    @classmethod
    def calls(cls) -> list[Step]:
        return [Trance()]


@dataclass(frozen=True)
class InTrance(Mark, key="trance"):
    """The player is never told of it."""


@dataclass(frozen=True)
class Trance(Call, key="trance"):
    card = Tanbouye

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        def bar(seat: SeatId) -> str:
            if seat == holder:
                return "barred.self"
            return "barred.in_trance" if game.seats[seat].mark(InTrance) else ""

        return pick("trance", targets(game, bar), 2 if len(game.seats) >= TWO_TRANCES_FROM else 1)

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        for seat in choice.seats:
            game.seats[seat].add_mark(InTrance())
            trance = Phrase("night.trance", by=holder, who=(seat,))
            game.log_event(EventKind.CHOICE, trance, unwatched=True)
