"""What undo restores of Pelée. The quiz, which it does not, is in `quiz.py`."""

from dataclasses import dataclass

from games.engine.basics.marks import Mark
from games.engine.basics.notes import UndoableNotes
from games.engine.basics.phrases import SeatId
from games.engine.basics.stored import Stored
from games.engine.state import GameState

# The effects that a later step, in another file, asks about.
PACK_SCATTERED = "pack_scattered"
SECOND_QUARRY = "second_quarry"
TRANSFORMATION_UNDONE = "transformation_undone"


@dataclass(frozen=True)
class UnderAsh(Mark, key="ash"):
    """Pelée protects the player on that night."""

    night: int


@dataclass(frozen=True)
class Launch(Stored, key="launch"):
    """An eruption, or a false one, which favours nobody. `at` is its wall time in Unix ms."""

    round: int
    strength: str
    at: int
    favoured: str = ""
    effect: str = ""
    touched: tuple[SeatId, ...] = ()


@dataclass
class Mountain(UndoableNotes, key="mountain"):
    #: Whether Pelée is in this game at all.
    present: bool = False
    #: Every move of the gauge: the round, the reason and the new level.
    readings: tuple[tuple[int, str, int], ...] = ()
    alert: bool = False
    launches: tuple[Launch, ...] = ()
    #: Whom the dead Tanbouyè helps, once she has chosen.
    side: str = ""
    #: Her seat, once her clock has started. Release 0.1.0 did not keep it.
    side_by: SeatId | None = None
    #: The seat and the side of each who chose before her, where a correction gave her card again.
    earlier_sides: tuple[tuple[SeatId, str], ...] = ()
    #: What ended her time to choose, if she did not.
    side_cut_by: str = ""
    short_debate: bool = False
    #: The outsider whom the pack was shown, and their card at that moment.
    sight: tuple[SeatId, str] | None = None

    @property
    def level(self) -> int:
        return self.readings[-1][2] if self.readings else 0

    @property
    def eruption(self) -> Launch | None:
        return next((launch for launch in self.launches if launch.favoured), None)


def awake(game: GameState) -> bool:
    """Whether Pelée is in the game and has yet to speak."""
    mountain = game.read_undoable(Mountain)
    return mountain.present and mountain.eruption is None


def in_force_tonight(game: GameState, effect: str) -> bool:
    """Whether that effect fell on the day before this night."""
    eruption = game.read_undoable(Mountain).eruption
    return eruption is not None and (eruption.effect, eruption.round + 1) == (effect, game.round)


def has_erupted(game: GameState) -> bool:
    """A false eruption does not count."""
    return game.read_undoable(Mountain).eruption is not None
