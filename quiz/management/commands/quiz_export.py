import codecs
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from lougawou_common.commands import DataCommand
from lougawou_common.spreadsheets import CONTENT_TYPES
from quiz.exporting import export
from quiz.models import Question


class Command(DataCommand):
    help = "Write every quiz question to a CSV or XLSX file, or as CSV to standard output."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", nargs="?", help="ends in .csv or .xlsx")

    def handle(self, *args: Any, file: str | None, **options: Any) -> None:
        if file is None:
            self.print_csv()
        else:
            self.write_file(Path(file))

    def print_csv(self) -> None:
        content = export(Question.objects.all(), "csv").removeprefix(codecs.BOM_UTF8)
        # Given text, Windows would change the encoding and the line ends.
        if buffer := getattr(self.stdout, "buffer", None):
            with suppress(BrokenPipeError):  # A reader such as `head` has seen enough.
                buffer.write(content)
                buffer.flush()
        else:
            self.stdout.write(content.decode(), ending="")

    def write_file(self, path: Path) -> None:
        extension = path.suffix.lower().removeprefix(".")
        if extension not in CONTENT_TYPES:
            raise CommandError(_("The file's name must end in .csv or .xlsx."))
        questions = list(Question.objects.all())
        try:
            path.write_bytes(export(questions, extension))
        except OSError as error:
            raise CommandError(
                _("Cannot write %(file)s (%(reason)s).") % {"file": path, "reason": error.strerror}
            ) from error
        self.stdout.write(_("Questions exported: %(count)d.") % {"count": len(questions)})
