"""The language of whoever reads the terminal."""

import locale
import warnings
from contextlib import suppress

from django.conf import settings

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def terminal_language() -> str:
    """One of ours: the system's if we have it, and otherwise the default."""
    # Python warns that this call is deprecated, but 3.15 withdraws that and keeps it.
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        code = (locale.getdefaultlocale(VARIABLES)[0] or "").partition("_")[0]
        if code in dict(settings.LANGUAGES):
            return code
    return settings.LANGUAGE_CODE
