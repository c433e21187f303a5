"""Questions as a file that the import reads back."""

from collections.abc import Iterable

from lougawou_common.spreadsheets import write
from lougawou_common.spreadsheets.formulas import guard
from quiz.importing import cells_of
from quiz.models import Question
from quiz.spreadsheets.columns import COLUMNS
from quiz.texts import tidy


def export(questions: Iterable[Question], extension: str) -> bytes:
    """`extension` is "csv" or "xlsx"."""
    rows = [COLUMNS, *([guard(tidy(cell)) for cell in cells_of(each)] for each in questions)]
    return write(rows, extension, "Questions")
