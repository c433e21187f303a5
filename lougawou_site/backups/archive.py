"""The backup file: a ZIP of a manifest, the secret key and the database's own kind of copy."""

import json
import shutil
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.core.management import CommandError
from django.utils.translation import gettext as _

from lougawou_common.storage.releases import from_the_future

FORMAT = 1
MANIFEST, SECRET_KEY, DATABASE = "lougawou.json", "secret_key", "database"
TIME = "%Y-%m-%d %H:%M UTC"
#: Far more than a manifest or a key takes.
SMALL_BYTES = 1024 * 1024

# zipfile raises a RuntimeError for a password or an unknown compression.
_MALFORMED = (BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, TypeError, ValueError)


class NotABackup(CommandError):
    def __init__(self, name: object) -> None:
        reason = _("%(file)s is damaged, or was not made by `lougawou backup`.")
        super().__init__(reason % {"file": name})


class TooNew(CommandError):
    def __init__(self, name: object) -> None:
        reason = _("%(file)s is from a newer release. Upgrade Lougawou, then restore it.")
        super().__init__(reason % {"file": name})


class TooLarge(Exception):
    pass


@dataclass(frozen=True)
class Manifest:
    made_at: str
    engine: str
    migrations: list[str]
    format: int = FORMAT


def pack(file: IO[bytes], manifest: Manifest, secret_key: bytes, database: Path) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, json.dumps(asdict(manifest), indent=1))
        archive.writestr(SECRET_KEY, secret_key)
        archive.write(database, DATABASE)


def unpack(
    path: Path, database: Path, name: object, most_bytes: int | None = None
) -> tuple[Manifest, bytes]:
    """Checks every byte, writes the database's copy, and returns the rest.

    A refusal calls the file `name`. Raises `TooLarge` for a database beyond `most_bytes`.
    """
    try:
        with ZipFile(path) as archive:
            fields = json.loads(_read_small(archive, MANIFEST))
            if fields["format"] > FORMAT or from_the_future(fields["migrations"]):
                raise TooNew(name)
            # zipfile stops at the size that a member declares.
            if most_bytes is not None and archive.getinfo(DATABASE).file_size > most_bytes:
                raise TooLarge
            with _open(archive, DATABASE) as source, database.open("wb") as target:
                shutil.copyfileobj(source, target)
            return Manifest(**fields), _read_small(archive, SECRET_KEY)
    except _MALFORMED as error:
        raise NotABackup(name) from error


def _open(archive: ZipFile, member: str) -> IO[bytes]:
    entry = archive.getinfo(member)
    # Of the other compressions, zipfile unpacks a whole block at once, however large.
    if entry.compress_type not in {ZIP_STORED, ZIP_DEFLATED} or entry.header_offset < 0:
        raise BadZipFile(member)
    return archive.open(entry)


def _read_small(archive: ZipFile, member: str) -> bytes:
    with _open(archive, member) as file:
        content = file.read(SMALL_BYTES)
    if len(content) == SMALL_BYTES or not content.strip():
        raise BadZipFile(member)
    return content


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except _MALFORMED:
        return False
