"""What the dead have answered, and which way it tips the balance."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.notes import PermanentNotes
from games.engine.basics.phrases import SeatId
from games.engine.basics.stored import Stored
from games.engine.state import GameState


class QuizVerdict(StrEnum):
    """How one player did at one question."""

    RIGHT = "right"
    SILENT = "silent"
    WRONG = "wrong"


POINTS = {QuizVerdict.RIGHT: 5, QuizVerdict.SILENT: -2, QuizVerdict.WRONG: -10}
LEVEL = "level"
#: The balance is level while the two weights differ by less than this.
LEVEL_WITHIN = 1


@dataclass
class AskedQuestion(Stored, key="question"):
    """One that has opened. It has `answers` once it has `closed`, which a void one never does."""

    name: str
    right: int
    round: int
    closed: bool = False
    #: Who took part, for which faction, and their choice if they made one.
    answers: tuple[tuple[SeatId, str, int | None], ...] = ()

    def verdict(self, choice: int | None) -> QuizVerdict:
        if choice is None:
            return QuizVerdict.SILENT
        return QuizVerdict.RIGHT if choice == self.right else QuizVerdict.WRONG


@dataclass
class QuizAnswers(PermanentNotes, key="answers"):
    """Every question that has opened, in order."""

    questions: list[AskedQuestion] = field(default_factory=list)
    #: Whether a question has closed while one of the pack's dead was taking part.
    pack_heard: bool = False


def points(questions: Iterable[AskedQuestion], faction: str) -> int:
    return sum(
        POINTS[question.verdict(choice)]
        for question in questions
        for _, side, choice in question.answers
        if side == faction
    )


def weight(game: GameState, questions: Iterable[AskedQuestion], faction: str) -> Fraction:
    """The faction's points for each of its cards that was dealt."""
    dealt = sum(game.rules.card(key).faction == faction for key in game.dealt)
    return Fraction(points(questions, faction), dealt)


def lean(game: GameState, questions: list[AskedQuestion] | None = None) -> str:
    """`TOWN`, `PACK` or `LEVEL`, after these questions or after all so far."""
    if questions is None:
        questions = game.read_permanent(QuizAnswers).questions
    gap = weight(game, questions, TOWN) - weight(game, questions, PACK)
    return LEVEL if abs(gap) < LEVEL_WITHIN else TOWN if gap > 0 else PACK
