from typing import Any

from daphne.management.commands import runserver

from lougawou_common.storage import locks
from lougawou_site.server.static_files import collect_static_files


class Command(runserver.Command):  # type: ignore[misc]
    """Daphne's own. As an installed app, Daphne would load Twisted for every command."""

    def handle(self, *args: Any, **options: Any) -> None:
        with locks.maintenance():
            collect_static_files()
        # Its own handler of static files knows only their sources, and no bundle.
        super().handle(*args, **options | {"use_static_handler": False})
