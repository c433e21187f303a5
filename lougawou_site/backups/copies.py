"""The safety copies: the backups that the server makes by itself, in the data folder."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.utils import timezone

BEFORE_RESTORE, BEFORE_UPGRADE = "before-restore", "before-upgrade"
TIME = "%Y%m%d-%H%M%S-%f"
NAME = re.compile(rf"({BEFORE_RESTORE}|{BEFORE_UPGRADE})-(\d{{8}}-\d{{6}}-\d{{6}})")


@dataclass(frozen=True)
class Copy:
    path: Path
    made_at: datetime
    is_before_restore: bool


def new_name(reason: str) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    return folder() / f"{reason}-{timezone.now():{TIME}}"


def listed() -> list[Copy]:
    """The newest first."""
    found = [
        Copy(path, datetime.strptime(name[2], TIME).replace(tzinfo=UTC), name[1] == BEFORE_RESTORE)
        for path in folder().glob("*.zip")
        if (name := NAME.fullmatch(path.stem))
    ]
    return sorted(found, key=lambda copy: copy.made_at, reverse=True)


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"
