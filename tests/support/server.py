"""The real `lougawou serve`, as a process of its own on a loopback port."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import threading
from pathlib import Path

import pytest

from tests.support.daemons import free_port

#: scripts/check-install names a `lougawou` from another environment.
INSTALLED = os.environ.get("LOUGAWOU_COMMAND")
LOUGAWOU = INSTALLED or shutil.which("lougawou", path=sysconfig.get_path("scripts"))
CHECKOUT = Path(__file__).parents[2]
MANAGE_PY = [sys.executable, str(CHECKOUT / "manage.py")]
COMMAND = [LOUGAWOU] if LOUGAWOU else MANAGE_PY

# Browsers trust localhost as they do HTTPS, which hides what a phone on a LAN would meet.
HOSTNAME = "party.test"
END_OF_BANNER = "/accounts/login/\n"


def environment(data, extra=None):
    """A user's environment: the real settings, and output that is buffered as usual."""
    ours = {"DJANGO_SETTINGS_MODULE", "PYTHONUNBUFFERED", "PYTHONPATH"}
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    added = {"LOUGAWOU_DATA": str(data), "PYTHONUTF8": "1", "LANGUAGE": "en"}
    added["LOUGAWOU_STAY_AWAKE"] = "0"
    if not INSTALLED:  # This environment's `lougawou` may be from another checkout.
        added["PYTHONPATH"] = str(CHECKOUT)
    return inherited | added | (extra or {})


def run_lougawou(*arguments, data, env=None, command=COMMAND):
    """Run a command to its end, and return the CompletedProcess."""
    return subprocess.run(
        [*command, *arguments],
        env=environment(data, env),
        cwd=tempfile.gettempdir(),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )


class Server:
    """Can be stopped or killed, then started again on the same port and data."""

    def __init__(self, data, env=None, command=COMMAND):
        self.data, self.command = Path(data), command
        self.env = env or {}
        self.host, self.port = "127.0.0.1", free_port()
        self.origin = f"http://{HOSTNAME}:{self.port}"
        self.loopback = f"http://127.0.0.1:{self.port}"
        self.process = None
        self.owner_link = None
        self._lines = []
        self._expected = []

    @property
    def output(self):
        """Standard output and error, over all its starts."""
        return "".join(self._lines)

    def expect_error(self, pattern):
        """Allow tracebacks that match this regular expression."""
        self._expected.append(re.compile(pattern))

    def unexpected_errors(self):
        return [
            record
            for record in re.split(r"(?m)^(?=\d{4}-\d\d-\d\d )", self.output)
            if "Traceback (most recent call last)" in record
            and not any(pattern.search(record) for pattern in self._expected)
        ]

    def start(self):
        """Returns once it is listening. `owner_link` is then on `origin`, or None if claimed."""
        self.process = subprocess.Popen(
            [*self.command, "serve", "--host", self.host, "--port", str(self.port)],
            env=environment(self.data, self.env),
            cwd=tempfile.gettempdir(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        earlier = len(self.output)
        settled = threading.Event()
        self._reader = threading.Thread(target=self._read, args=[settled], daemon=True)
        self._reader.start()
        settled.wait(timeout=90)
        banner = self.output[earlier:]
        if END_OF_BANNER not in banner:
            self.kill()
            pytest.fail(f"The server did not start:\n{self.output}", pytrace=False)
        link = re.search(r"/accounts/claim/\S+", banner)
        self.owner_link = link and self.origin + link.group()
        return self

    def stop(self):
        self.process.terminate()
        return self.wait()

    def kill(self):
        self.process.kill()
        return self.wait()

    def wait(self):
        """The exit code, once the process has ended and all its output is in."""
        try:
            self.process.wait(timeout=20)
        except subprocess.TimeoutExpired:
            self.process.kill()
            raise
        self._reader.join()
        return self.process.returncode

    def run(self, *arguments):
        """Run another `lougawou` command on this server's data."""
        return run_lougawou(*arguments, data=self.data, env=self.env, command=self.command)

    def _read(self, settled):
        with self.process.stdout as pipe:
            for line in pipe:
                self._lines.append(line)
                if line.endswith(END_OF_BANNER):
                    settled.set()
        settled.set()


@pytest.fixture(scope="session")
def prepared_data(tmp_path_factory):
    """A data folder that has been through a first start, which is slower than copying it."""
    first = Server(tmp_path_factory.mktemp("prepared")).start()
    first.stop()
    (first.data / "secret_key").unlink()
    return first.data


@pytest.fixture
def make_server(prepared_data, tmp_path_factory):
    """Starts a server. A traceback in its output fails the test, short of `expect_error`.

    make_server()                           on SQLite
    make_server(postgres.env | redis.env)   on those fixtures
    make_server(beside=first)               another worker, on the same data and settings
    """
    servers = []

    def make(env=None, *, beside=None):
        if beside:
            servers.append(Server(beside.data, beside.env | (env or {})))
        else:
            data = shutil.copytree(prepared_data, tmp_path_factory.mktemp("server") / "data")
            servers.append(Server(data, env))
        return servers[-1].start()

    yield make
    for started in servers:
        started.kill()
    for started in servers:
        if started.unexpected_errors():
            pytest.fail(f"The server logged an error:\n{started.output}", pytrace=False)


@pytest.fixture
def server(make_server):
    return make_server()


@pytest.fixture
def workers(postgres, redis, make_server):
    """Two servers on one PostgreSQL and one Redis. A device's cookies hold for both."""
    first = make_server(postgres.env | redis.env)
    return first, make_server(beside=first)
