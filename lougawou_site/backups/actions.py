"""Backing up and restoring, on either database. Call these under `locks.maintenance`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from lougawou_common.storage import locks
from lougawou_common.storage.durable import writing
from lougawou_site.backups import archive, postgresql, sqlite
from lougawou_site.config.folders import SECRET_KEY_FILE


def back_up(path: Path) -> None:
    """Write the database and the secret key there. Only an earlier backup is overwritten."""
    if path.exists() and not (path.is_file() and archive.is_backup(path)):
        reason = _("%(file)s exists and is not a backup. Choose another name.")
        raise CommandError(reason % {"file": path})
    if not _engine().has_data():
        raise CommandError(_("There is nothing to back up. Check LOUGAWOU_DATA and DATABASE_URL."))
    # It works beside the backup, since the data folder's disk may be the one that is full.
    with _scratch(path.parent) as scratch:
        copy = Path(scratch) / "database"
        migrations = _engine().dump(copy)
        made_at = f"{timezone.now():%Y-%m-%d %H:%M} UTC"
        manifest = archive.Manifest(made_at, connection.display_name, migrations)
        archive.pack(path, manifest, _key_file().read_bytes(), copy)


def keep_a_copy(reason: str) -> Path:
    path = _new_name(reason).with_suffix(".zip")
    back_up(path)
    return path


def restore(path: Path) -> tuple[archive.Manifest, Path | None]:
    """Also returns where the data that was there before is kept, if there was any."""
    with _scratch(Path(settings.DATA_FOLDER)) as scratch:
        copy = Path(scratch) / "database"
        manifest, secret_key = archive.unpack(path, copy)
        if manifest.engine != connection.display_name:
            reason = _("%(file)s is from %(theirs)s, but this server uses %(ours)s.")
            raise CommandError(
                reason % {"file": path, "theirs": manifest.engine, "ours": connection.display_name}
            )
        if locks.is_serving():
            raise CommandError(_("Lougawou is running on this data. Stop it, then restore."))
        kept = _keep_what_is_there() if _engine().has_data() else None
        _engine().load(copy)
    with writing(_key_file()) as file:
        file.write(secret_key)
    return manifest, kept


def _keep_what_is_there() -> Path:
    try:
        return keep_a_copy("before-restore")
    except sqlite.Damaged:
        folder = _new_name("damaged")
        folder.mkdir(mode=0o700)
        shutil.copy(_key_file(), folder)
        sqlite.move_to(folder)
        return folder


def _engine() -> ModuleType:
    return sqlite if connection.vendor == "sqlite" else postgresql


def _key_file() -> Path:
    return Path(settings.DATA_FOLDER) / SECRET_KEY_FILE


def _scratch(folder: Path) -> TemporaryDirectory[str]:
    # The system's temporary folder may be small, or held in memory.
    return TemporaryDirectory(dir=folder, prefix=".scratch-")


def _new_name(reason: str) -> Path:
    folder = Path(settings.DATA_FOLDER) / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{reason}-{timezone.now():%Y%m%d-%H%M%S-%f}"
