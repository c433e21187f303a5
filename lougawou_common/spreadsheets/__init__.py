"""Writing rows as a file that a spreadsheet opens."""

import csv
import io
from collections.abc import Sequence

Cell = str | int

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def write(rows: Sequence[Sequence[Cell]], extension: str, title: str) -> bytes:
    """The first row is the header. `extension` is a key of CONTENT_TYPES."""
    if extension == "xlsx":
        from .workbooks import write_workbook  # openpyxl is slow to import.

        return write_workbook(rows, title)
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without a byte-order mark, Excel garbles the accents.
    return text.getvalue().encode("utf-8-sig")
