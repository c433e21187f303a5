"""From a file's bytes to the cells of each row under a header."""

from dataclasses import dataclass, field
from difflib import get_close_matches
from io import BytesIO
from itertools import zip_longest
from zipfile import is_zipfile

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from lougawou_common.spreadsheets.formulas import is_error, unguard
from quiz.models import values_of
from quiz.spreadsheets import csv_files
from quiz.spreadsheets.columns import COLUMNS, VALUES, column_named, is_header, value_named
from quiz.spreadsheets.sheets import FileRefused, Row, Sheet, Unreadable, check_size
from quiz.texts import tidy


@dataclass
class RowCells:
    """A row's cells by column, for the columns that the file has, and what is wrong with it."""

    place: str
    cells: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def fault(self, reason: str, column: str | None = None) -> None:
        place = f"{self.place}, {column}" if column else self.place
        self.problems.append(_("%(place)s: %(reason)s") % {"place": place, "reason": reason})


@dataclass(frozen=True)
class FileContents:
    rows: list[RowCells]
    notices: list[str]  # What is left out, in sentences for the editor.


def read(content: bytes, file_name: str = "") -> FileContents:
    """Raises `FileRefused` for a fault of the whole file. A row's faults are its `problems`."""
    sheets = _sheets(content)
    rows: list[RowCells] = []
    notices = []
    has_header = False
    for sheet in sheets:
        start = next((at for at, row in enumerate(sheet.rows) if is_header(row.cells)), None)
        if start is None:
            notice = _("The sheet “%(sheet)s” has no header row and is left out.")
            notices.append(notice % {"sheet": sheet.name})
            continue
        has_header = True
        name = sheet.name if len(sheets) > 1 else ""
        header, *below = sheet.rows[start:]
        headings = _headings(header, name)
        notices += [
            _("The column “%(heading)s” is left out.") % {"heading": _quoted(heading)}
            for heading in headings
            if heading and heading not in COLUMNS
        ]
        rows += [_cells_of(row, headings, name) for row in below if not _is_decoration(row)]
    if has_header:
        return FileContents(rows, notices)
    if not sheets and file_name.lower().endswith((".xls", ".xlsx")):
        raise FileRefused(
            _("This is an old XLS file, is damaged, or has a password. Save it as XLSX or CSV.")
        )
    raise FileRefused(
        _("No header row was found. One row must name the columns: %(columns)s.")
        % {"columns": ", ".join(COLUMNS)}
    )


def _sheets(content: bytes) -> list[Sheet]:
    """The content tells the format, since a file's name often does not."""
    check_size(len(content))
    if not content.strip():
        raise FileRefused(_("The file is empty."))
    if not is_zipfile(BytesIO(content)):
        return csv_files.read(content)
    # openpyxl is slow to import, and a server's start reads only CSV.
    from quiz.spreadsheets import xlsx_files

    return [sheet for sheet in xlsx_files.read(content) if sheet.rows]


def _is_decoration(row: Row) -> bool:
    """Whether it has no letter or digit, like a ruled line or the fence round a pasted file."""
    return all(isinstance(cell, str) and not any(map(str.isalnum, cell)) for cell in row.cells)


def _place(row: Row, sheet: str) -> str:
    wording = _("Sheet “%(sheet)s”, row %(row)d") if sheet else _("Row %(row)d")
    return wording % {"sheet": sheet, "row": row.number}


def _headings(header: Row, sheet: str) -> list[str]:
    """The column at each position; else the heading as typed, which may be empty."""
    found = RowCells(_place(header, sheet))
    headings = [
        column_named(cell) or tidy(cell) if isinstance(cell, str) else "" for cell in header.cells
    ]
    absent = [column for column in COLUMNS if column not in headings]
    for heading in headings:
        # An editor's own column is left out, but not one that looks like a slip for ours.
        if heading not in COLUMNS and (close := get_close_matches(heading.lower(), absent, n=1)):
            reason = _("There is no column “%(heading)s”. Did you mean %(column)s?")
            found.fault(reason % {"heading": _quoted(heading), "column": close[0]})
    for column in COLUMNS:
        if headings.count(column) > 1:
            found.fault(_("The column %(column)s appears twice.") % {"column": column})
    if "theme" in absent:
        found.fault(_("The column theme is missing."))
    if "question_fr" in absent and "question_en" in absent:
        found.fault(_("The column question_fr or question_en is missing."))
    if found.problems:
        raise FileRefused(*found.problems)
    return headings


def _cells_of(row: Row, headings: list[str], sheet: str) -> RowCells:
    found = RowCells(_place(row, sheet))
    if len(row.cells) == 1 and isinstance(row.cells[0], Unreadable):
        found.fault(row.cells[0].reason)
        return found
    for heading, cell in zip_longest(headings, row.cells, fillvalue=""):
        if heading and heading not in COLUMNS:
            continue
        if isinstance(cell, Unreadable):
            found.fault(cell.reason, heading)
        elif heading:
            _read_cell(found, heading, tidy(cell))
        elif text := tidy(cell):
            reason = _("“%(text)s” is under no heading. A text may hold an unquoted separator.")
            found.fault(reason % {"text": _quoted(text)})
            break
    return found


def _read_cell(found: RowCells, column: str, text: str) -> None:
    if is_error(text):
        found.fault(_("%(text)s is a spreadsheet's error. Type the text.") % {"text": text}, column)
    elif not (text and column in VALUES):
        found.cells[column] = unguard(text)
    elif value := value_named(column, text):
        found.cells[column] = value
    else:
        reason = _("“%(text)s” is not one of %(values)s.")
        found.fault(reason % {"text": _quoted(text), "values": values_of(column)}, column)


def _quoted(text: str) -> str:
    return Truncator("".join(filter(str.isprintable, text[:100]))).chars(40)
