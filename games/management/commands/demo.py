from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.utils.translation import gettext as _, ngettext

from games.services import demos
from lougawou_common.commands import DataCommand


class Command(DataCommand):
    help = "Have practice players play whole games, so that the owner has a history to look at."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=6, metavar="N", help="(default: 6)")

    def handle(self, *args: Any, games: int, **options: Any) -> None:
        if games < 1:
            raise CommandError(_("Ask for one game at least."))
        call_command("load_shipped_data")
        demos.play_demos(User.objects.filter(is_superuser=True).order_by("pk").first(), games)
        done = ngettext(
            "%(number)s demo game is in the owner’s history.",
            "%(number)s demo games are in the owner’s history.",
            games,
        )
        self.stdout.write(done % {"number": games})
