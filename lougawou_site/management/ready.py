"""For commands that may be the first thing run on a machine."""

from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.utils.translation import gettext as _

from lougawou_site import locks, releases
from lougawou_site.management.failures import explained


class DataCommand(BaseCommand):
    """Makes a new database. Upgrading an old one is left to `serve`, which backs it up first."""

    # They would import every page of the site.
    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> str | None:
        with explained():
            _require_database()
            return super().execute(*args, **options)


def refuse_a_newer_database() -> None:
    if unknown := releases.from_the_future(releases.applied_migrations()):
        reason = _(
            "This database is from a newer release (it has %(migration)s). "
            "Upgrade Lougawou, or restore a backup from this release."
        )
        raise CommandError(reason % {"migration": unknown[0]})


def _require_database() -> None:
    refuse_a_newer_database()
    if not releases.needs_migrating():
        return
    if releases.applied_migrations():
        raise CommandError(
            _("This database needs upgrading. Start the server once, then try again.")
        )
    with locks.maintenance():
        call_command("migrate", interactive=False, verbosity=0)
        call_command("load_shipped_data")
