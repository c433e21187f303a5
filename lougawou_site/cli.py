"""The `lougawou` command: Django's management commands, `serve` among them."""

import io
import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.utils import translation

from lougawou_common.terminal import terminal_language
from lougawou_site.config.translations import compile_translations


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lougawou_site.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A character that the terminal lacks must not end a command.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # Reading a setting here also brings out an error that Django would hold back.
        for folder in settings.LOCALE_PATHS:
            compile_translations(folder)
        django.setup()
        translation.activate(terminal_language())
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
