"""Static files under hashed names, compressed ahead of time into the data folder."""

from django.core.management import call_command

# django-htmx also ships htmx 4, which no page loads.
UNUSED = ["ht*-4.js", "ht*-4.min.js", "hx-*-4.js", "hx-*-4.min.js"]


def collect_static_files(*, clear: bool = False) -> None:
    """`clear` first removes what is there, so use it only while no server is running."""
    call_command(
        "collectstatic", interactive=False, clear=clear, ignore_patterns=UNUSED, verbosity=0
    )
