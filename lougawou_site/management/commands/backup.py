from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from lougawou_common.commands import QUICK_CHECKS, explained
from lougawou_common.storage import locks
from lougawou_site.backups.actions import back_up


class Command(BaseCommand):
    help = "Write the accounts, tables, games and questions to one file. Games may be running."
    requires_system_checks = QUICK_CHECKS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="such as evening.zip")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with explained(), locks.maintenance():
            if not file.parent.is_dir():
                raise CommandError(_("There is no folder %(folder)s.") % {"folder": file.parent})
            back_up(file)
        news = _("Backed up to %(file)s. Keep it private: it holds every account and secret card.")
        self.stdout.write(news % {"file": file})
