"""The backup file: a ZIP of a manifest, the secret key and the database's own kind of copy."""

import json
import shutil
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.management import CommandError
from django.utils.translation import gettext as _

from lougawou_common.storage.durable import writing
from lougawou_common.storage.releases import from_the_future

FORMAT = 1
MANIFEST, SECRET_KEY, DATABASE = "lougawou.json", "secret_key", "database"

# zipfile raises a RuntimeError for a password or an unknown compression.
_MALFORMED = (BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, TypeError, ValueError)


@dataclass(frozen=True)
class Manifest:
    made_at: str
    engine: str
    migrations: list[str]
    format: int = FORMAT


def pack(path: Path, manifest: Manifest, secret_key: bytes, database: Path) -> None:
    with writing(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, json.dumps(asdict(manifest), indent=1))
        archive.writestr(SECRET_KEY, secret_key)
        archive.write(database, DATABASE)


def unpack(path: Path, database: Path) -> tuple[Manifest, bytes]:
    """Checks every byte, writes the database's copy, and returns the rest."""
    try:
        with ZipFile(path) as archive:
            fields = json.loads(archive.read(MANIFEST))
            if fields["format"] > FORMAT or from_the_future(fields["migrations"]):
                reason = _("%(file)s is from a newer release. Upgrade Lougawou, then restore it.")
                raise CommandError(reason % {"file": path})
            with archive.open(DATABASE) as source, database.open("wb") as target:
                shutil.copyfileobj(source, target)
            return Manifest(**fields), archive.read(SECRET_KEY)
    except _MALFORMED as error:
        reason = _("%(file)s is damaged, or was not made by `lougawou backup`.")
        raise CommandError(reason % {"file": path}) from error


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except _MALFORMED:
        return False
