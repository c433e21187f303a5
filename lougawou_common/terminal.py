"""The language of whoever reads the terminal."""

import locale
import os
import sys

from django.conf import settings

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def terminal_language() -> str:
    """One of ours: the system's if we have it, and otherwise the default."""
    name = next(filter(None, map(os.environ.get, VARIABLES)), None) or _language_of_windows()
    code = locale.normalize(name.partition(":")[0]).partition("_")[0]
    return code if code in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def _language_of_windows() -> str:
    """That of its menus, which need not be that of its dates. Empty on another system."""
    name = ""
    if sys.platform == "win32":
        import ctypes

        # The low bits are the language. Python does not know every region that the rest may name.
        language = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        name = locale.windows_locale.get(language | 0x400, "")
    return name
