"""The one restore that the owner has under way, kept in the data folder until it is forgotten.

Change it under `locks.maintenance`.
"""

import json
import shutil
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Self

from django.conf import settings

from lougawou_common.storage.durable import writing
from lougawou_site.backups.contents import Contents


class Stage(StrEnum):
    PREVIEWED = "previewed"
    #: It waits for the next start.
    CONFIRMED = "confirmed"
    #: The safety copy is made, and the data may have been replaced.
    BEGUN = "begun"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True)
class Plan:
    #: Forms quote it, so that a stale page cannot act on another file.
    token: str
    name: str
    made_at: datetime
    contents: Contents
    stage: Stage = Stage.PREVIEWED
    #: The safety copy's name.
    kept: str = ""
    #: Why it failed, in the terminal's language.
    reason: str = ""

    @property
    def file(self) -> Path:
        return file_of(self.token)

    def save(self) -> None:
        with writing(_record()) as file:
            file.write(json.dumps(asdict(self), default=datetime.isoformat).encode())

    def move_to(self, stage: Stage, *, kept: str = "", reason: str = "") -> Self:
        moved = replace(self, stage=stage, kept=kept or self.kept, reason=reason)
        moved.save()
        return moved


def current() -> Plan | None:
    """None too if its record cannot be read, which must never stop a start."""
    try:
        fields = json.loads(_record().read_bytes())
        fields["made_at"] = datetime.fromisoformat(fields["made_at"])
        fields["contents"] = Contents(**fields["contents"])
        return Plan(**fields | {"stage": Stage(fields["stage"])})
    except (OSError, KeyError, TypeError, ValueError):
        return None


def file_of(token: str) -> Path:
    _folder().mkdir(mode=0o700, exist_ok=True)
    return _folder() / f"{token}.zip"


def drop_files(*, but: Plan | None) -> None:
    """Those of earlier plans, and of uploads that never ended."""
    for path in _folder().glob("*.zip"):
        if but is None or path != but.file:
            path.unlink()


def forget() -> None:
    _record().unlink(missing_ok=True)
    shutil.rmtree(_folder(), ignore_errors=True)


def _record() -> Path:
    return _folder() / "plan.json"


def _folder() -> Path:
    return Path(settings.DATA_FOLDER) / "restore"
