"""Programs that some tests drive and that are not among the project's dependencies.

Run as a module, it says which are missing, or with --packages what apt should install. With
--fetch it installs those that Debian lacks, inside the virtual environment.
"""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

INSTALL = "scripts/test --install"
FETCHED = Path(sys.prefix, "programs")


@dataclass(frozen=True)
class Program:
    name: str
    commands: tuple
    packages: str
    tests: str
    #: The command that installs it, if Debian has no package.
    fetch: tuple = ()

    def find(self):
        """A command may also be the whole path of a library or of data."""
        paths = (each if Path(each).is_absolute() else shutil.which(each) for each in self.commands)
        return next((path for path in paths if path and Path(path).exists()), None)

    def require(self):
        """Its path. Without it, skip the test, or fail it in CI."""
        if path := self.find():
            return path
        message = f"{self.name} is not installed. To install it: {INSTALL}"
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(message, pytrace=False)
        pytest.skip(message)


def in_lib(pattern):
    return tuple(map(str, Path("/usr/lib").glob(f"*/{pattern}")))


def _old_chromium(version, qt, *pins):
    """Qt WebEngine is Chromium, and PyQt's wheels keep its old versions."""
    folder = FETCHED / f"chromium-{version}"
    pip = (sys.executable, "-m", "pip", "install", "--quiet", "--target", str(folder))
    return Program(f"Chromium {version}", (str(folder / qt),), "", "old screens", (*pip, *pins))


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
IP = Program("ip", ("ip", "/usr/sbin/ip"), "iproute2", "joining from another network")
ZBAR = Program("ZBar", ("zbarimg",), "zbar-tools", "reading the QR code")

_ENGINES = "the three engines"
XVFB = Program("Xvfb", ("Xvfb",), "xvfb", _ENGINES)
DBUS = Program("D-Bus", ("dbus-daemon",), "dbus-daemon", "staying awake")
WINDOWED_CHROMIUM = Program("Chromium with windows", _CHROMIUMS[1:], "chromium", _ENGINES)
FIREFOX = Program("Firefox", ("firefox-esr", "firefox"), "firefox-esr", _ENGINES)
_CONDA = ("micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix")
GECKODRIVER = Program(
    "geckodriver",
    ("geckodriver", str(FETCHED / "gecko" / "bin" / "geckodriver")),
    "",
    _ENGINES,
    (*_CONDA, str(FETCHED / "gecko"), "geckodriver"),
)
WEBKIT = Program("WebKit", ("WebKitWebDriver",), "webkit2gtk-driver", _ENGINES)
CODECS = Program(
    "GStreamer's FFmpeg",
    in_lib("gstreamer-1.0/libgstlibav.so"),
    "gstreamer1.0-libav gstreamer1.0-plugins-good",
    _ENGINES,
)
CHROMIUM_83 = _old_chromium(
    83,
    "PyQt5",
    *("PyQt5==5.15.10", "PyQt5-Qt5==5.15.2", "PyQtWebEngine==5.15.6", "PyQtWebEngine-Qt5==5.15.2"),
)
CHROMIUM_94 = _old_chromium(
    94,
    "PyQt6",
    *("PyQt6==6.3.1", "PyQt6-Qt6==6.3.2", "PyQt6-WebEngine==6.3.1", "PyQt6-WebEngine-Qt6==6.3.2"),
)
# Its other libraries come with Chromium, WebKit and Xvfb.
QT_LIBRARIES = Program("libXtst", in_lib("libXtst.so.6"), "libxtst6", "old screens")
COMPATIBILITY = Program(
    "MDN's compatibility data",
    ("/usr/share/nodejs/@mdn/browser-compat-data/data.json",),
    "node-mdn-browser-compat-data",
    "the oldest browsers",
)
PROGRAMS = [each for each in list(globals().values()) if isinstance(each, Program)]


def left_out(missing):
    lines = [f"  {program.name} is missing: {program.tests}" for program in missing]
    return "\n".join(["Some tests were left out.", *lines, f"To install it all: {INSTALL}"])


if __name__ == "__main__" and (absent := [each for each in PROGRAMS if not each.find()]):
    if "--fetch" in sys.argv:
        for command in filter(None, (program.fetch for program in absent)):
            if not shutil.which(command[0]):
                sys.exit(
                    f"There is no {command[0]} here to install {command[-1]}. Put either on PATH."
                )
            subprocess.run(command, check=True)
    else:
        packages = " ".join(program.packages for program in absent if program.packages)
        sys.stdout.write((packages if "--packages" in sys.argv else left_out(absent)) + "\n")
