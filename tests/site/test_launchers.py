"""The launchers and their installer, with the real venv and pip, on a stand-in for the project."""

import os
import pty
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from scripts.install_failures import Cause, cause_of
from scripts.pythons import PYTHONS
from tests.support.daemons import free_port
from tests.support.programs import UNSHARE
from tests.support.server import CHECKOUT
from tests.support.wheels import only_from, write_wheel

LAUNCHERS = ["Lougawou-Mac.command", "Lougawou-Linux.sh"]
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
from pathlib import Path
from wheels import write_wheel

def build_editable(folder, *arguments, **options):
    files = {
        "_lougawou.pth": str(Path.cwd()),
        "ABOUT/entry_points.txt": "[console_scripts]\\nlougawou = manage:main\\n",
    }
    return write_wheel(Path(folder), "lougawou", requires=["sockets"], files=files).name
"""
MANAGE = """
import sys, sockets

def main():
    print(*sys.argv[1:], "with sockets", sockets.VERSION)

if __name__ == "__main__":
    main()
"""


class Checkout:
    def __init__(self, folder):
        self.root, self.index = folder / "Hélène & co (2)" / "le jeu", folder / "index"
        shutil.copytree(CHECKOUT / "scripts", self.root / "scripts")
        for name in [*LAUNCHERS, "tests/support/wheels.py"]:
            shutil.copy(CHECKOUT / name, self.root)
        for name, text in {"pyproject.toml": PROJECT, "backend.py": BACKEND}.items():
            (self.root / name).write_text(text)
        (self.root / "manage.py").write_text(MANAGE)
        for version in ("1.0", "2.0"):
            write_wheel(
                self.index, "sockets", version, files={"sockets.py": f"VERSION = {version}"}
            )
        write_wheel(self.index, "sockets", "3.0", "cp311-cp311-win_amd64")
        write_wheel(self.index, "pip")
        self.pin("1.0")
        desktop = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
        self.env = os.environ | only_from(self.index) | desktop | {"PYTHON": sys.executable}

    def pin(self, version):
        (self.root / "constraints.txt").write_text(f"sockets=={version}\n")

    def run(self, name="scripts/start", *arguments, under=(), **env):
        return subprocess.run(
            [*under, self.root / name, *arguments],
            cwd="/",
            env=self.env | env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
            check=False,
        )

    def failure(self, **options):
        """The French and the English that end a failed start."""
        result = self.run(**options)
        assert (result.returncode, result.stdout) == (1, "")
        assert "Traceback" not in result.stderr
        return result.stderr.strip().split("\n\n")[-2:]


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def write_program(path, script):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


def posing_as(path, version):
    """This Python, which gives another version to the script that it runs."""
    pose = (
        f"import platform, runpy, sys; sys.version_info = ({version.replace('.', ', ')});"
        f" platform.python_version = lambda: '{version}';"
        " runpy.run_path(sys.argv[1], run_name='__main__')"
    )
    return write_program(path, f'exec "{sys.executable}" -c "{pose}" "$@"')


@pytest.mark.spawns
def test_it_installs_once_and_again_only_when_the_pins_change(checkout):
    with ThreadPoolExecutor() as threads:
        both = list(threads.map(checkout.run, LAUNCHERS))
    assert [each.stdout for each in both] == ["serve --open with sockets 1.0\n"] * 2
    assert "".join(each.stderr for each in both).count("Installing Lougawou:") == 1
    [path_file] = checkout.root.glob(".venv/lib/*/site-packages/_lougawou.pth")
    assert path_file.read_bytes().isascii()

    # It needs neither the network nor another Python any more.
    later = checkout.run("scripts/start", "--port", "9000", PYTHON="false", PIP_FIND_LINKS="")
    assert (later.stdout, later.stderr) == ("serve --port 9000 with sockets 1.0\n", "")
    checkout.pin("2.0")
    assert "needs the internet" in checkout.failure(PIP_FIND_LINKS="")[1]
    assert checkout.run().stdout == "serve with sockets 2.0\n"


@pytest.mark.spawns
def test_no_wheel_is_not_blamed_on_the_internet(checkout):
    checkout.pin("3.0")
    french, english = checkout.failure()
    assert french.startswith("Internet fonctionne, mais sockets==3.0 n’existe pas tout prêt")
    assert f"ready-made for Python {sys.version.split()[0]}, Linux" in english
    assert not (checkout.root / ".venv").exists(), "the next start must choose a Python again"


@pytest.mark.spawns
def test_no_network(checkout):
    nowhere = f"http://127.0.0.1:{free_port()}/simple"
    options = {"PIP_INDEX_URL": nowhere, "PIP_FIND_LINKS": "", "PIP_RETRIES": "0", "no_proxy": "*"}
    french, english = checkout.failure(**options)
    assert "a besoin d’Internet" in french
    assert "needs the internet" in english


@pytest.mark.spawns
def test_no_venv_module(checkout, tmp_path):
    """Debian ships venv without the ensurepip that it runs."""
    (tmp_path / "venv.py").write_text("raise SystemExit('ensurepip is not\\navailable.')")
    english = checkout.failure(PYTHONPATH=str(tmp_path))[1]
    assert english.endswith("sudo apt install python{}.{}-venv".format(*sys.version_info))


@pytest.mark.spawns
@pytest.mark.parametrize(
    ("mounting", "words"),
    [
        ('mount --bind -o ro "$0" "$0"', "Cannot write in"),
        (
            'cp -a "$0" "$0.copy"; mount -t tmpfs -o size=2m none "$0"; cp -a "$0.copy/." "$0"',
            "full",
        ),
    ],
    ids=["read-only", "full"],
)
def test_a_folder_that_takes_nothing_more(checkout, mounting, words):
    own_mounts = [UNSHARE.require(), "--map-root-user", "--mount"]
    if subprocess.run([*own_mounts, "true"], check=False).returncode:
        pytest.skip("This machine allows no private mounts.")
    under = [*own_mounts, "sh", "-ec", f'{mounting}; exec "$1"', checkout.root]
    assert words in checkout.failure(under=under)[1]


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("OSError: [WinError 112] Espace insuffisant sur le disque", Cause.FULL_DISK),
        ("OSError: [WinError 5] Accès refusé: 'C:\\\\Lougawou'", Cause.READ_ONLY),
        ("HINT: this system does not have Windows Long Path support enabled.", Cause.LONG_PATH),
        ("Retrying (Retry(total=4)) after [SSL: CERTIFICATE_VERIFY_FAILED]", Cause.CERTIFICATE),
        ("Retrying (Retry(total=4)) after [Errno 13] Permission denied')': /", Cause.NO_NETWORK),
        ("ReadTimeoutError: Read timed out.", Cause.NO_NETWORK),
        ("SyntaxError: invalid syntax", Cause.UNKNOWN),
    ],
)
def test_causes_that_cannot_be_brought_about_here(output, cause):
    assert cause_of(output, is_online=lambda: True) == cause


@pytest.mark.spawns
@pytest.mark.parametrize("version", ["3.10.9", f"3.{PYTHONS[-1][1] + 1}.0"])
def test_a_python_outside_the_range_is_named(checkout, tmp_path, version):
    result = checkout.run(PYTHON=posing_as(tmp_path / "python", version))
    assert result.returncode == 1
    assert result.stderr.count("https://www.python.org/downloads/") == 2
    assert result.stderr.endswith(f"On this computer:  Python {version}\n")


@pytest.mark.spawns
def test_it_passes_over_a_python_that_does_not_suit(checkout, tmp_path):
    posing_as(tmp_path / "bin" / "python3", "3.9.6")
    suited = write_program(tmp_path / "bin" / "python3.15", '[ $# = 1 ] || echo "$0"')
    path = f"{tmp_path / 'bin'}:{os.environ['PATH']}"
    assert checkout.run(PYTHON="", PATH=path).stdout == f"{suited}\n"


@pytest.mark.spawns
@pytest.mark.parametrize("name", LAUNCHERS)
def test_the_window_stays_open_on_an_error(checkout, name):
    keyboard, terminal = pty.openpty()
    options = {"env": checkout.env | {"PYTHON": "false"}, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        [checkout.root / name], stdin=terminal, stdout=subprocess.PIPE, **options
    ) as window:
        shown = b""
        while not shown.endswith(b"Press Enter to close. ") and (more := window.stdout.read1()):
            shown += more
        with pytest.raises(subprocess.TimeoutExpired):
            window.wait(timeout=0.3)
        os.write(keyboard, b"\n")
    os.close(keyboard), os.close(terminal)
    assert window.returncode == 1
    assert b"Lougawou a besoin de Python" in shown
    assert b"Lougawou needs Python" in shown


@pytest.mark.spawns
@pytest.mark.parametrize("name", LAUNCHERS)
def test_a_launcher_without_its_folder_says_to_extract_the_zip(checkout, name):
    shutil.rmtree(checkout.root / "scripts")
    result = checkout.run(name)
    assert result.returncode == 1
    assert "Extract the whole ZIP" in result.stdout


@pytest.mark.spawns
def test_on_linux_it_opens_a_window_if_it_was_given_none(checkout, tmp_path):
    write_program(tmp_path / "bin" / "x-terminal-emulator", 'echo "window $1"; shift; exec "$@"')
    path = f"{tmp_path / 'bin'}:{os.environ['PATH']}"
    result = checkout.run("Lougawou-Linux.sh", DISPLAY="none", PATH=path, PYTHON="false")
    assert result.stdout == "window -e\n"
    assert "Lougawou needs Python" in result.stderr


def test_the_windows_launcher_reads_the_same_under_any_code_page():
    content = (CHECKOUT / "Lougawou-Windows.cmd").read_bytes()
    assert content.isascii()
    assert content.count(b"\n") == content.count(b"\r\n")
    jumps = set(re.findall(rb"(?:goto |call :)(\w+)", content))
    assert jumps == set(re.findall(rb"(?m)^:(\w+)", content))


@pytest.mark.parametrize(
    "path",
    [
        *("Lougawou-Windows.cmd", "scripts/environment.sh", "scripts/no-python.txt"),
        *("README.md", "README.fr.md", "docs/running.md", "templates/guide.html"),
    ],
)
def test_each_place_that_names_the_pythons_names_the_same(path):
    text = Path(CHECKOUT, path).read_text(encoding="utf-8")
    named = {(3, int(minor)) for minor in re.findall(r"(?<![\d.])3\.(\d\d)\b", text)}
    assert (min(named), max(named)) == (PYTHONS[0], PYTHONS[-1])
