from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from lougawou_common.commands import DataCommand
from lougawou_common.uploads import MAX_FILE_BYTES
from quiz.importing import Change, plan_import
from quiz.models import Question, readable
from quiz.spreadsheets.sheets import FileRefused


def _undone(change: Change) -> str:
    """Names the row and the texts that it replaces, so that they can be typed again."""
    row = {"place": change.place, "key": change.question.key}
    if not change.before:
        return _("%(place)s brings back %(key)s, which had been deleted.") % row
    cell = _("%(label)s was “%(text)s”.")
    replaced = (
        cell % {"label": Question.label_of(column), "text": readable(column, old)}
        for column, old, _new in change.differences()
        if change.undoes(column)
    )
    return " ".join([_("%(place)s undoes newer work on %(key)s.") % row, *replaced])


class Command(DataCommand):
    help = "Add and update quiz questions from a CSV or XLSX file: all of it, or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a CSV or XLSX file")
        parser.add_argument("--dry-run", action="store_true", help="check it and import nothing")
        parser.add_argument(
            "--keep-newer", action="store_true", help="leave out the rows that undo newer work"
        )

    def handle(
        self, *args: Any, file: str, dry_run: bool, keep_newer: bool, **options: Any
    ) -> None:
        try:
            with Path(file).open("rb") as opened:
                content = opened.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise CommandError(
                _("Cannot read %(file)s (%(reason)s).") % {"file": file, "reason": error.strerror}
            ) from error
        try:
            whole = plan_import(content, file)
            plan = whole.keeping_newer_work() if keep_newer else whole
            if not dry_run:
                plan.apply()
        except FileRefused as refusal:
            raise CommandError("\n".join([_("Nothing was imported."), *refusal.problems])) from None
        for notice in plan.notices:
            self.stderr.write(notice)
        for change in whole.undoing:
            left_out = _("%(place)s is left out: it would undo newer work.")
            self.stderr.write(left_out % {"place": change.place} if keep_newer else _undone(change))
        self.stdout.write(plan.summary())
        if dry_run:
            self.stdout.write(_("Nothing was imported."))
