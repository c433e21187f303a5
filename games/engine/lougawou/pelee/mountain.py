"""What undo restores of Pelée. The quiz, which it does not, is in `quiz.py`."""

from dataclasses import dataclass

from ...phrases import SeatId
from ...state import Game
from ...stored import Stored

#: The mark of Pelée's protection. Its value is the night for which it holds.
ASH = "ash"

# The effects that act later, where the rule that they bend is written.
DOUBLE_LOOK = "double_look"
PACK_SCATTERED = "pack_scattered"
TRANSFORMATION_UNDONE = "transformation_undone"
CLOUDED_LOOK = "clouded_look"
WITHERED_LEAVES = "withered_leaves"
SECOND_QUARRY = "second_quarry"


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
class Mountain(Stored, key="mountain"):
    #: Whether Pelée is in this game at all.
    present: bool = False
    #: Every move of the gauge: the round, the reason and the new level.
    readings: tuple[tuple[int, str, int], ...] = ()
    alert: bool = False
    launches: tuple[Launch, ...] = ()
    #: Whom the dead Tanbouyè helps, once she has chosen.
    side: str = ""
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


def awake(game: Game) -> bool:
    """Whether Pelée is in the game and has yet to speak."""
    mountain = game.read(Mountain)
    return mountain.present and mountain.eruption is None


def tonight(game: Game, effect: str) -> bool:
    """Whether that effect fell on the day before this night."""
    eruption = game.read(Mountain).eruption
    return eruption is not None and (eruption.effect, eruption.round + 1) == (effect, game.round)


def under_ash(game: Game, seat: SeatId) -> bool:
    return game.seats[seat].marks.get(ASH) == game.round
