from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from lougawou_common.commands import QUICK_CHECKS, explained
from lougawou_common.storage import locks
from lougawou_site.backups import plans
from lougawou_site.backups.actions import restore


class Command(BaseCommand):
    help = "Replace all the data with a backup's, and keep a copy of it. Stop the server first."
    requires_system_checks = QUICK_CHECKS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="made by `lougawou backup`")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with explained(), locks.maintenance():
            if not file.is_file():
                raise CommandError(_("There is no file %(file)s.") % {"file": file})
            manifest, kept = restore(file)
            # One that the dashboard had left for the next start would replace this one.
            plans.forget()
        self.stdout.write(_("Restored the backup of %(time)s.") % {"time": manifest.made_at})
        if kept:
            self.stdout.write(_("The data that it replaced is in %(file)s") % {"file": kept})
