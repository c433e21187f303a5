from typing import Any

from django.utils import translation

from games.history.export import export
from games.history.listing import past_games
from lougawou_common.commands import DataCommand


class Command(DataCommand):
    help = "Print every finished game as one JSON object. docs/export.md describes it."

    def handle(self, *args: Any, **options: Any) -> None:
        # A program reads this, and should get the same words on any machine.
        with translation.override("en"):
            for piece in export(past_games().order_by("finished_at", "pk")):
                self.stdout.write(piece, ending="")
