"""CSV, in the encodings and with the separators that spreadsheets save."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import inf

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from quiz.spreadsheets.columns import is_header
from quiz.spreadsheets.sheets import Row, Sheet, Unreadable, check_rows

SEPARATORS = ",;\t|"
ROWS_SEARCHED_FOR_HEADER = 100

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read(content: bytes) -> list[Sheet]:
    """One sheet, split at the separator that brings out a header; none if no separator does."""
    text = _decode(content)
    for separator in SEPARATORS:
        first_rows = islice(_rows(text, separator), ROWS_SEARCHED_FOR_HEADER)
        if any(is_header(row.cells) for row in first_rows):
            return [Sheet("", list(_rows(text, separator)))]
    return []


def _decode(content: bytes) -> str:
    """Empty if it is in none of the encodings."""
    # With no threshold, a text full of symbols is not ruled out for looking unlike a language.
    guesses = from_bytes(content, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    return str(guesses.best() or "")


def _rows(text: str, separator: str) -> Iterator[Row]:
    # Unless it is strict, a quotation mark left open would swallow the rows below it.
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True
    )
    filled = 0
    for number in count(1):
        cells: Sequence[str | Unreadable]
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            reason = _("A quotation mark is misplaced or never closed, or a cell is far too long.")
            cells = [Unreadable(reason)]
        if any(not isinstance(cell, str) or cell.strip() for cell in cells):
            filled += 1
            yield Row(number, cells)
        check_rows(filled, number)
