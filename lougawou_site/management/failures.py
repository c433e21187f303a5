"""One line, instead of a traceback, when a file or the database cannot be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error, connection
from django.utils.translation import gettext as _

from lougawou_site import disk


@contextmanager
def explained() -> Iterator[None]:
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
