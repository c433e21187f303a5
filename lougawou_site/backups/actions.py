"""Backing up and restoring, on either database. Call these under `locks.maintenance`."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import IO

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from lougawou_common.storage import locks
from lougawou_common.storage.durable import writing
from lougawou_site.backups import archive, copies, postgresql, sqlite
from lougawou_site.config.folders import SECRET_KEY_FILE

SCRATCH = ".scratch-"


def back_up(path: Path) -> None:
    """Write the database and the secret key there. Only an earlier backup is overwritten."""
    if path.exists() and not (path.is_file() and archive.is_backup(path)):
        reason = _("%(file)s exists and is not a backup. Choose another name.")
        raise CommandError(reason % {"file": path})
    if not engine().has_data():
        raise CommandError(_("There is nothing to back up. Check LOUGAWOU_DATA and DATABASE_URL."))
    # It works beside the backup, since the data folder's disk may be the one that is full.
    with writing(path) as file:
        write_backup(file, path.parent)


def write_backup(file: IO[bytes], working_folder: Path) -> None:
    with _scratch(working_folder) as scratch:
        copy = Path(scratch) / "database"
        migrations = engine().dump(copy)
        made_at = timezone.now().strftime(archive.TIME)
        manifest = archive.Manifest(made_at, connection.display_name, migrations)
        archive.pack(file, manifest, _key_file().read_bytes(), copy)


def keep_a_copy(reason: str) -> Path:
    path = copies.new_name(reason).with_suffix(".zip")
    back_up(path)
    return path


def restore(path: Path) -> tuple[archive.Manifest, Path | None]:
    """Also returns where the data that was there before is kept, if there was any."""
    with unpacked(path, path) as backup:
        if locks.is_serving():
            raise CommandError(_("Lougawou is running on this data. Stop it, then restore."))
        kept = keep_what_is_there()
        backup.load()
    return backup.manifest, kept


@dataclass(frozen=True)
class Unpacked:
    manifest: archive.Manifest
    secret_key: bytes
    database: Path

    def load(self) -> None:
        """Replace the data with it. If the database cannot be replaced, nothing is."""
        with writing(_key_file()) as file:
            file.write(self.secret_key)
            file.flush()
            engine().load(self.database)


@contextmanager
def unpacked(path: Path, name: object, most_bytes: int | None = None) -> Iterator[Unpacked]:
    """Refuses what `archive.unpack` does, and the other database's backup."""
    with _scratch(Path(settings.DATA_FOLDER)) as scratch:
        copy = Path(scratch) / "database"
        manifest, secret_key = archive.unpack(path, copy, name, most_bytes)
        if manifest.engine != connection.display_name:
            reason = _("%(file)s is from %(theirs)s, but this server uses %(ours)s.")
            theirs = str(manifest.engine)[:20]
            raise CommandError(
                reason % {"file": name, "theirs": theirs, "ours": connection.display_name}
            )
        yield Unpacked(manifest, secret_key, copy)


def keep_what_is_there() -> Path | None:
    """A backup, or the folder to which a damaged database is moved. None if there is no data."""
    if not engine().has_data():
        return None
    try:
        return keep_a_copy(copies.BEFORE_RESTORE)
    except sqlite.Damaged:
        folder = copies.new_name("damaged")
        folder.mkdir(mode=0o700)
        shutil.copy(_key_file(), folder)
        sqlite.move_to(folder)
        return folder


def engine() -> ModuleType:
    return sqlite if connection.vendor == "sqlite" else postgresql


def _key_file() -> Path:
    return Path(settings.DATA_FOLDER) / SECRET_KEY_FILE


def _scratch(folder: Path) -> TemporaryDirectory[str]:
    # The system's temporary folder may be small, or held in memory.
    return TemporaryDirectory(dir=folder, prefix=SCRATCH)
