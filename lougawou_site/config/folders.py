"""Where the shipped assets are, and where a server keeps its own data."""

import os
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

from lougawou_common.storage.disk import NO_ROOM
from lougawou_common.storage.durable import writing

_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries templates/, static/, fixtures/ and locale/ inside the package.
ASSETS = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

SECRET_KEY_FILE = "secret_key"


def open_data_folder() -> Path:
    """The folder named by LOUGAWOU_DATA, or the user's own; created, and known to be writable."""
    chosen = os.environ.get("LOUGAWOU_DATA") or user_data_path("lougawou", appauthor=False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Only a real write tells: permission bits miss a read-only disk.
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        if error.errno in NO_ROOM and folder.is_dir():
            return folder  # A backup can still be made, and any other command says what is wrong.
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({reason}). "
            "Set LOUGAWOU_DATA to a folder that you can write to."
        ) from error
    return folder


def secret_key_in(folder: Path) -> str:
    """This server's secret key, generated the first time into a file that only its user reads."""
    path = folder / SECRET_KEY_FILE
    try:
        if not _key_in(path):
            # Workers that start together must end with the same key.
            with FileLock(folder / "locks" / "secret_key"):
                if not _key_in(path):
                    with writing(path) as file:
                        file.write(secrets.token_urlsafe(50).encode())
        return _key_in(path)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the secret key in {path} ({error.strerror})."
        ) from error


def _key_in(path: Path) -> str:
    return path.read_text(encoding="latin-1").strip() if path.exists() else ""
