"""From a file's bytes to its entries: one for each row under a header."""

from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import zip_longest

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from quiz.models import values_of
from quiz.spreadsheets import csv_files
from quiz.spreadsheets.columns import COLUMNS, VALUES, column_named, is_header, value_named
from quiz.spreadsheets.formulas import is_error, unguard
from quiz.spreadsheets.sheets import Refused, Row, Sheet, Unreadable, check_size
from quiz.texts import tidy

_ZIP = b"PK\x03\x04"
_XLS = b"\xd0\xcf\x11\xe0"


@dataclass
class Entry:
    """A row's cells by column, for the columns that the file has, and what is wrong with it."""

    place: str
    cells: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def fault(self, reason: str, column: str | None = None) -> None:
        place = f"{self.place}, {column}" if column else self.place
        self.problems.append(_("%(place)s: %(reason)s") % {"place": place, "reason": reason})


@dataclass(frozen=True)
class Reading:
    entries: list[Entry]
    notices: list[str]  # What is left out, in sentences for the editor.


def read(content: bytes) -> Reading:
    """Raises Refused for a fault of the whole file. A row's own faults are in its entry."""
    sheets = _sheets(content)
    entries: list[Entry] = []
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
        header, *rows = sheet.rows[start:]
        headings = _headings(header, name)
        notices += [
            _("The column “%(heading)s” is left out.") % {"heading": _quoted(heading)}
            for heading in headings
            if heading and heading not in COLUMNS
        ]
        entries += [_entry(row, headings, name) for row in rows]
    if not has_header:
        raise Refused(
            _("No header row was found. One row must name the columns: %(columns)s.")
            % {"columns": ", ".join(COLUMNS)}
        )
    return Reading(entries, notices)


def _sheets(content: bytes) -> list[Sheet]:
    """The content tells the format, since a file's name often does not."""
    check_size(len(content))
    if not content.strip():
        raise Refused(_("The file is empty."))
    if content.startswith(_XLS):
        raise Refused(
            _("This is an old XLS file, or it has a password. Save it as plain XLSX or CSV.")
        )
    if content.startswith(_ZIP):
        # openpyxl is slow to import, and a server's start reads only CSV.
        from quiz.spreadsheets import xlsx_files

        return [sheet for sheet in xlsx_files.read(content) if sheet.rows]
    return csv_files.read(content)


def _place(row: Row, sheet: str) -> str:
    wording = _("Sheet “%(sheet)s”, row %(row)d") if sheet else _("Row %(row)d")
    return wording % {"sheet": sheet, "row": row.number}


def _headings(header: Row, sheet: str) -> list[str]:
    """The column at each position; else the heading as typed, which may be empty."""
    entry = Entry(_place(header, sheet))
    headings = [
        column_named(cell) or tidy(cell) if isinstance(cell, str) else "" for cell in header.cells
    ]
    absent = [column for column in COLUMNS if column not in headings]
    for heading in headings:
        # An editor's own column is left out, but not one that looks like a slip for ours.
        if heading not in COLUMNS and (close := get_close_matches(heading.lower(), absent, n=1)):
            reason = _("There is no column “%(heading)s”. Did you mean %(column)s?")
            entry.fault(reason % {"heading": _quoted(heading), "column": close[0]})
    for column in COLUMNS:
        if headings.count(column) > 1:
            entry.fault(_("The column %(column)s appears twice.") % {"column": column})
    if "theme" in absent:
        entry.fault(_("The column theme is missing."))
    if "question_fr" in absent and "question_en" in absent:
        entry.fault(_("The column question_fr or question_en is missing."))
    if entry.problems:
        raise Refused(*entry.problems)
    return headings


def _entry(row: Row, headings: list[str], sheet: str) -> Entry:
    entry = Entry(_place(row, sheet))
    if len(row.cells) == 1 and isinstance(row.cells[0], Unreadable):
        entry.fault(row.cells[0].reason)
        return entry
    for heading, cell in zip_longest(headings, row.cells, fillvalue=""):
        if heading and heading not in COLUMNS:
            continue
        if isinstance(cell, Unreadable):
            entry.fault(cell.reason, heading)
        elif heading:
            _read_cell(entry, heading, tidy(cell))
        elif text := tidy(cell):
            reason = _("“%(text)s” is under no heading. A text may hold an unquoted separator.")
            entry.fault(reason % {"text": _quoted(text)})
            break
    return entry


def _read_cell(entry: Entry, column: str, text: str) -> None:
    if is_error(text):
        entry.fault(_("%(text)s is a spreadsheet's error. Type the text.") % {"text": text}, column)
    elif not (text and column in VALUES):
        entry.cells[column] = unguard(text)
    elif value := value_named(column, text):
        entry.cells[column] = value
    else:
        reason = _("“%(text)s” is not one of %(values)s.")
        entry.fault(reason % {"text": _quoted(text), "values": values_of(column)}, column)


def _quoted(text: str) -> str:
    return Truncator("".join(filter(str.isprintable, text[:100]))).chars(40)
