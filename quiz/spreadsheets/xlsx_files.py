"""XLSX workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from quiz.spreadsheets.sheets import FileRefused, Row, Sheet, Unreadable, check_rows

#: About twice what the most rows of the longest questions need.
MAX_UNPACKED_BYTES = 80 * 1024 * 1024
COLUMNS_READ = 100

_UNIT = re.compile(r'[%€$£"]')


def read(content: bytes) -> list[Sheet]:
    """The visible sheets. A formula gives the result that was saved with it, or an empty cell."""
    try:
        _check_unpacked_size(content)
        # openpyxl warns of each feature that it skips, such as a drop-down list.
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(
                io.BytesIO(content), read_only=True, data_only=True, keep_links=False
            )
            sheets: list[Sheet] = []
            for sheet in workbook.worksheets:
                if sheet.sheet_state == "visible":
                    earlier = sum(len(each.rows) for each in sheets)
                    sheets.append(Sheet(sheet.title, list(_rows(sheet, earlier))))
            return sheets
    except FileRefused:
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything.
        raise FileRefused(
            _("The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.")
        ) from error


def _check_unpacked_size(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise FileRefused(
                _("The workbook is too large once unpacked. Split it, or save it as CSV.")
            )


def _rows(sheet: Any, filled: int) -> Iterator[Row]:
    """`filled` counts the rows of the earlier sheets."""
    sheet.reset_dimensions()  # Some programs understate them, which would drop rows.
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [_text_of(cell) for cell in row[:COLUMNS_READ]]
        while cells and isinstance(cells[-1], str) and not cells[-1].strip():
            cells.pop()
        filled += bool(cells)
        check_rows(filled, number)
        if cells:
            yield Row(number, cells)


def _text_of(cell: Any) -> str | Unreadable:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return unescape(value)
    is_whole = type(value) in {int, float} and value == int(value)
    if is_whole and not _UNIT.search(cell.number_format):
        return str(int(value))
    # What such a cell shows depends on the spreadsheet's language.
    return Unreadable(
        _(
            "The spreadsheet made this a date, a decimal, an amount or a true/false value. "
            "Format the cell as text and type it again."
        )
    )
