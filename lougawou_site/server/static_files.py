"""Static files under hashed names, compressed ahead of time into the data folder."""

import shutil
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.files.storage import storages
from django.core.management import call_command

# django-htmx also ships htmx 4, which no page loads.
UNUSED = ["ht*-4.js", "ht*-4.min.js", "hx-*-4.js", "hx-*-4.min.js"]
# These are served from their sources. Copying a thousand files would slow every start.
NARRATORS_CLIPS = "*.mp3"


def collect_static_files(*, clear: bool = False) -> None:
    """Adds the files that are missing, each one whole, and has this process's pages link to them.

    Call it under `maintenance`. `clear` also removes what was there, so use it only while no
    server is running.
    """
    served = Path(settings.STATIC_ROOT)
    # Django deletes and rewrites files as it collects, which a running server must not see.
    aside = served.with_name(f"{served.name}-new")
    collected = _collect_into(aside)
    if clear and served.exists():
        shutil.rmtree(served)
    for name in [path.relative_to(aside) for path in aside.rglob("*") if path.is_file()]:
        # The manifest is the one file whose name does not change with its content.
        if name == Path(collected.manifest_name) or not (served / name).exists():
            (served / name).parent.mkdir(parents=True, exist_ok=True)
            (aside / name).replace(served / name)
    shutil.rmtree(aside)
    linked: Any = storages["staticfiles"]
    linked.hashed_files = collected.hashed_files


def _collect_into(folder: Path) -> Any:
    """Returns the storage that holds the files."""
    if folder.exists():
        shutil.rmtree(folder)
    command = collectstatic.Command()
    command.storage = storages.create_storage(
        settings.STORAGES["staticfiles"] | {"OPTIONS": {"location": folder}}
    )
    ignored = [*UNUSED, NARRATORS_CLIPS]
    call_command(command, interactive=False, ignore_patterns=ignored, verbosity=0)
    return command.storage
