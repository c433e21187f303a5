"""Programs that some tests drive and that pip cannot install.

Run as a module, it says which are missing, or with --packages what apt should install.
"""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

INSTALL = "scripts/test --install"


@dataclass(frozen=True)
class Program:
    name: str
    commands: tuple
    packages: str
    tests: str

    def find(self):
        return next(filter(None, map(shutil.which, self.commands)), None)

    def require(self):
        """Its path. Without it, skip the test, or fail it in CI."""
        if path := self.find():
            return path
        message = f"{self.name} is not installed. To install it: {INSTALL}"
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(message, pytrace=False)
        pytest.skip(message)


# Debian keeps these off PATH.
_INITDB = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), reverse=True)
_CHOSEN = os.environ.get("CHROMIUM")
# The same engine without a browser's windows, which take a quarter of the processor.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

CHROMIUM = Program(
    "Chromium",
    (_CHOSEN,) if _CHOSEN else _CHROMIUMS,
    "chromium-headless-shell fonts-noto-color-emoji",
    "every test in a browser",
)
POSTGRESQL = Program(
    "PostgreSQL", ("initdb", *_INITDB), "postgresql", "the second database and several workers"
)
REDIS = Program("Redis", ("redis-server", "valkey-server"), "redis-server", "several workers")
NGINX = Program("nginx", ("nginx", "/usr/sbin/nginx"), "nginx-light", "the public server")
OPENSSL = Program("OpenSSL", ("openssl",), "openssl", "the public server")
UNSHARE = Program("unshare", ("unshare",), "util-linux", "the full disk")
PROGRAMS = (CHROMIUM, POSTGRESQL, REDIS, NGINX, OPENSSL, UNSHARE)


def left_out(missing):
    lines = [f"  {program.name} is missing: {program.tests}" for program in missing]
    return "\n".join(["Some tests were left out.", *lines, f"To install it all: {INSTALL}"])


if __name__ == "__main__" and (absent := [each for each in PROGRAMS if not each.find()]):
    packages = " ".join(program.packages for program in absent)
    sys.stdout.write((packages if "--packages" in sys.argv else left_out(absent)) + "\n")
