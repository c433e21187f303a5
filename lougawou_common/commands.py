"""What the `lougawou` commands share."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.checks import Tags
from django.core.management import BaseCommand, CommandError, call_command
from django.db import Error, connection
from django.utils.translation import gettext as _

from lougawou_common.storage import disk, locks, releases

#: The other checks would import every page of the site. With none, `--skip-checks` would go.
QUICK_CHECKS = (Tags.models,)


class DataCommand(BaseCommand):
    """A command that may be the first thing run on a machine, and so makes a new database.

    Upgrading an old one is left to `serve`, which backs it up first.
    """

    requires_system_checks = QUICK_CHECKS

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


@contextmanager
def explained() -> Iterator[None]:
    """Gives one line, instead of a traceback, when a file or the database cannot be used."""
    try:
        yield
    except (Error, sqlite3.Error, OSError) as error:
        raise CommandError(_explanation(error)) from error


def _explanation(error: Exception) -> str:
    if disk.caused(error):
        return disk.for_the_terminal()
    if isinstance(error, OSError):
        return _("Cannot read or write a file: %(reason)s") % {"reason": one_line(error)}
    details = {"name": connection.settings_dict["NAME"], "reason": one_line(error)}
    return _("Cannot use the database %(name)s: %(reason)s") % details


def one_line(error: Exception) -> str:
    return " ".join(str(error).split())
