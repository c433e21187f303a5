"""The real server, on a clock that only the test moves: no wave ends early on a slow machine."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.daemons import wait_until
from tests.support.server import Server

FILE = "still-clock"
MAIN = """
import os, pathlib
from lougawou_common.clock import SteadyClock
from lougawou_site.cli import main
SteadyClock.now = lambda self: float(pathlib.Path(os.environ["STILL_CLOCK"]).read_text())
main()
"""


class StillServer(Server):
    def __init__(self, data):
        self._file = Path(data, FILE)
        super().__init__(data, {"STILL_CLOCK": str(self._file)}, [sys.executable, "-c", MAIN])
        self._set(time.time())

    def _set(self, now):
        self.now, draft = now, self._file.with_suffix(".new")
        draft.write_text(repr(now))
        os.replace(draft, self._file)  # noqa: PTH105

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.data / "lougawou.sqlite3")) as database:
            return database.execute(sql, values).fetchall()

    @property
    def deadline(self):
        [(due,)] = self.query("SELECT min(wake_at) FROM games_table")
        return due

    def pass_while_down(self, seconds):
        self._set(self.now + seconds)

    def skip(self):
        """To the next deadline, which the server's own timer then meets."""
        due = self.deadline
        assert due is not None, "no clock is running"
        self._set(max(self.now, due + 0.001))
        wait_until(lambda: self.deadline != due, "the deadline is met")


@pytest.fixture
def still_server(prepared_data, tmp_path):
    server = StillServer(shutil.copytree(prepared_data, tmp_path / "data")).start()
    yield server
    server.kill()
    if server.unexpected_errors():
        pytest.fail(f"The server logged an error:\n{server.output}", pytrace=False)
