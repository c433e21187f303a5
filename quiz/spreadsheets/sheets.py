"""What the reader of either format gives, and the limits that both keep."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from lougawou_common.uploads import MAX_FILE_BYTES, MAX_FILE_MEGABYTES

MAX_ROWS = 20_000
# Empty rows do not count, but no spreadsheet goes past this one.
LAST_ROW = 1_048_576


class FileRefused(Exception):
    """The file cannot be imported. Each problem is a sentence for the editor."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems


@dataclass(frozen=True)
class Unreadable:
    """Stands for a cell whose text cannot be known."""

    reason: str


@dataclass(frozen=True)
class Row:
    """A row that is not empty, under the number that a spreadsheet shows beside it."""

    number: int
    cells: Sequence[str | Unreadable]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FileRefused(too_large())


def too_large() -> str:
    return _("The file is over %(limit)d MB. Split it into smaller files.") % {
        "limit": MAX_FILE_MEGABYTES
    }


def check_rows(filled: int, number: int) -> None:
    """`filled` counts the rows that are not empty, the header among them."""
    if filled > MAX_ROWS + 1 or number > LAST_ROW:
        raise FileRefused(_("The file has more than 20,000 rows. Split it into smaller files."))
