"""Standings as a spreadsheet."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from lougawou_common.spreadsheets import Cell, formulas, write

from .standings import Standing


def standings_file(standings: Iterable[Standing], extension: str) -> bytes:
    """In the active language. Counts are numbers, and a name is never run as a formula."""
    header = [_("Rank"), _("Player"), _("Games"), _("Wins"), _("Survived"), _("Titles")]
    rows: list[list[Cell]] = [[*header]]
    for standing in standings:
        sums, name = standing.sums, standing.regular.name
        titles = ", ".join(f"{title} × {times}" for title, times in sums.named_titles())
        # A workbook says that a cell is text. A CSV file cannot.
        name = formulas.guard(name) if extension == "csv" else name
        rows.append([standing.rank, name, sums.games, sums.wins, sums.survived, titles])
    return write(rows, extension, _("Standings"))
