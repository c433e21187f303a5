"""Makes .venv and installs Lougawou in it, unless that is done. Its argument is pip's extras.

Every launcher runs it, so it uses the standard library alone. Only an install needs the network.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from install_failures import Cause, cause_of, explanation

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "installed"
PIP = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--no-input"]

INSTALLING = """\
Installation de Lougawou : quelques minutes, avec Internet. Laissez cette fenêtre ouverte.
Installing Lougawou: a few minutes, with the internet. Leave this window open."""
WAITING = """Une autre fenêtre installe Lougawou. Patientez.
Another window is installing Lougawou. Please wait."""


class Failure(Exception):
    def __init__(self, cause: Cause, output: str) -> None:
        super().__init__(explanation(cause, output, ROOT))


def main(extras: str = "") -> None:
    try:
        if not is_installed(extras):
            with alone():
                if not is_installed(extras):
                    print(INSTALLING, file=sys.stderr)
                    install(extras)
    except Failure as failure:
        sys.exit(f"\n{failure}")
    except OSError as error:
        sys.exit(f"\n{Failure(cause_of(str(error)), str(error))}")
    except KeyboardInterrupt:
        sys.exit(130)


def stamp(extras: str) -> str:
    # The path counts too: an editable install does not follow a checkout that moves.
    pins = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return f"{hashlib.sha256(b''.join([bytes(ROOT), *pins])).hexdigest()} {extras}"


def is_installed(extras: str) -> bool:
    wanted = {stamp(extras), stamp("[dev]")}
    return STAMP.exists() and STAMP.read_text() in wanted and has_a_sound_venv()


def has_a_sound_venv() -> bool:
    """Its Python may be gone, or replaced by a version that does not suit."""
    return Path(sys.prefix).resolve() == VENV.resolve() or (
        PYTHON.exists() and run(PYTHON, ROOT / "scripts" / "pythons.py") is None
    )


def install(extras: str) -> None:
    STAMP.unlink(missing_ok=True)
    is_new = not has_a_sound_venv()
    try:
        if is_new:
            check(run(sys.executable, "-m", "venv", "--clear", VENV))
        elif run(*PIP, "--version") is not None:  # The window was closed while it was being made.
            check(run(PYTHON, "-m", "ensurepip"))
        # With no wheel, pip would look for a compiler, and its errors would hide the cause.
        wheels = [] if extras else ["--only-binary", ":all:"]
        wanted = ["--constraint", "constraints.txt", "--editable", f".{extras}"]
        if (output := run(*PIP, "install", *wheels, *wanted)) is not None:
            raise Failure(cause_of(output, is_online), output)
    except (Failure, KeyboardInterrupt):
        if is_new:  # Left there, it would be preferred to a Python that is installed next.
            shutil.rmtree(VENV, ignore_errors=True)
        raise
    spell_the_root_in_ascii()
    STAMP.write_text(stamp(extras))


def is_online() -> bool:
    return run(*PIP, "--retries", "0", "--timeout", "10", "index", "versions", "pip") is None


def spell_the_root_in_ascii() -> None:
    """The install writes it in UTF-8, which Python 3.11 on Windows reads as something else."""
    if not str(ROOT).isascii():
        for pattern in ("Lib/site-packages/*lougawou*.pth", "lib/*/site-packages/*lougawou*.pth"):
            for file in VENV.resolve().glob(pattern):
                file.write_text(os.path.relpath(ROOT, file.parent), encoding="utf-8")


def run(*command: str | Path) -> str | None:
    """Its output if it fails, and otherwise None."""
    try:
        result = subprocess.run(
            command,
            cwd=ROOT,
            env=os.environ | {"PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        return str(error)
    return result.stdout if result.returncode else None


def check(output: str | None) -> None:
    if output is not None:
        # venv hides what its own pip said, so a full disk would go unnamed.
        is_full = shutil.disk_usage(ROOT).free < 20 * 1024 * 1024
        raise Failure(Cause.FULL_DISK if is_full else cause_of(output), output)


@contextmanager
def alone() -> Iterator[None]:
    """An impatient host double-clicks again. The system frees the lock however its holder ends."""
    with (ROOT / ".install-lock").open("ab") as file:
        if not lock(file.fileno()):
            print(WAITING, file=sys.stderr)
            while not lock(file.fileno()):
                time.sleep(0.2)
        yield


def lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


if __name__ == "__main__":
    main(*sys.argv[1:])
