"""A program that a test runs in the background, on a loopback port."""

import os
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest
from filelock import FileLock

#: Below those that the system hands out, so that no client takes one while its server restarts.
PORTS = range(20_000, 30_000)
_reserved = {}


def free_port():
    """It is this process's until it ends: other workers, and other runs, pass it over."""
    folder = Path(tempfile.gettempdir(), f"lougawou-ports-{os.getuid()}")
    folder.mkdir(exist_ok=True)
    for port in PORTS:
        if port in _reserved:
            continue
        with suppress(OSError):  # A lock that is taken raises one too.
            lock = FileLock(folder / str(port), blocking=False, thread_local=False)
            lock.acquire()
            _reserved[port] = lock
            with socket.create_server(("127.0.0.1", port)):
                return port
    pytest.fail("No port is free.")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what, seconds=60):
    """Poll. The limit is only there to end a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"Gave up waiting until {what}.")
        time.sleep(0.05)
    return outcome


class Daemon:
    """Can be stopped, then started again on the same port. Subclasses give the `command`."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder, **process_options):
        self.folder = folder
        self.port = free_port()
        self.process = None
        self.process_options = {"cwd": folder, **process_options}

    def command(self):
        raise NotImplementedError

    def is_ready(self):
        return is_listening(self.port)

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self):
        """Returns once it answers."""
        log = self.folder / "output.log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command(), stdout=output, stderr=output, **self.process_options
            )
        wait_until(lambda: not self.running or self.is_ready(), f"{self.command()[0]} answers")
        if not self.running:
            pytest.fail(f"{self.command()[0]} did not start:\n{log.read_text()}", pytrace=False)
        return self

    def stop(self):
        """Drops its clients at once."""
        if self.running:
            self.process.send_signal(self.stop_signal)
            self.process.wait(timeout=60)

    def restart(self):
        self.stop()
        return self.start()
