"""Deadlines fall due by themselves, whoever is watching and whatever the machine's clock says."""

import os
import re
import time
from email.utils import parsedate_to_datetime
from pathlib import Path

import pytest

from tests.support import server as servers
from tests.support.daemons import wait_until
from tests.support.remote import RemoteTable, hear, socket_of, watch
from tests.support.visitor import Visitor

HOUR = 3600
COMING, OPEN = "A question is coming.", "The dead are on question 1"


def test_a_question_opens_with_no_socket_open(server):
    table = RemoteTable(server)
    table.play_until(COMING)
    wait_until(lambda: OPEN in table.page, "a question opens")


def test_another_worker_meets_the_deadline_of_one_that_has_died(workers):
    first, second = workers
    table = RemoteTable(first)
    table.play_until(COMING)
    first.kill()
    table.host.origin = second.loopback
    wait_until(lambda: OPEN in table.page, "a question opens")
    deadline = deadline_in(table.page)
    first.start()
    table.host.origin = first.loopback
    assert deadline_in(table.page) == deadline, "a worker that joins voids no question"


def test_a_socket_that_is_closing_holds_up_neither_the_others_nor_the_quiz(server):
    table = RemoteTable(server)
    table.play_until('data-step="vote"')
    table.play_until('data-step="nightfall"')
    with socket_of(table.phones[0], table.link) as first:
        hear(first, "regions")
        with socket_of(table.host, table.console) as console, watch(server, table.link) as screen:
            hear(console, "regions")
            # A frame over the limit starts a closing, which this socket then leaves unanswered.
            first.protocol.receive_data = lambda data: None
            first.send("x" * 5000)
            time.sleep(0.1)
            table.enter()
            hear(screen, "Night 2")
            hear(console, OPEN)
        first.socket.close()


class Machine:
    """Servers on one data folder, and the wall clock that they share."""

    def __init__(self, make_server, folder):
        self._make, self._file = make_server, folder / "clock"
        self._file.write_text("0")
        shim = Path(servers.__file__).with_name("settable_clock")
        path = os.pathsep.join(map(str, [shim, servers.CHECKOUT]))
        self.server = make_server({"PYTHONPATH": path, "SET_CLOCK": str(self._file)})

    def another_worker(self):
        return self._make(beside=self.server)

    def set_clock(self, seconds):
        self._file.write_text(str(seconds))
        wait_until(lambda: abs(self._shift() - seconds) < HOUR / 2, "the clock is set")

    def _shift(self):
        cookie = Visitor(self.server.loopback).get("/accounts/login/").headers["Set-Cookie"]
        expiry = parsedate_to_datetime(re.search(r"expires=(.*?);", cookie)[1]).timestamp()
        return expiry - 364 * 24 * HOUR - time.time()


def deadline_in(page):
    return int(re.search(r'data-ends-at="(\d+)"', page)[1])


def seconds_left(table):
    """As a page counts them: by the time that its socket is told."""
    with socket_of(table.host, table.console) as console:
        return (deadline_in(table.page) - hear(console, "now")["now"]) / 1000


@pytest.mark.parametrize("jump", [-HOUR, HOUR], ids=["back", "forward"])
def test_setting_the_clock_changes_no_deadline(make_server, tmp_path, jump):
    machine = Machine(make_server, tmp_path)
    table = RemoteTable(machine.server)
    table.play_until('data-step="debate"')
    deadline = deadline_in(table.page)

    machine.set_clock(jump)
    assert 0 < seconds_left(table) <= 180
    table.host.origin = machine.another_worker().loopback
    assert 0 < seconds_left(table) <= 180
    for paused in (1, 0):
        table.host.post(table.console + "pause", paused=paused)
    assert 0 <= deadline_in(table.page) - deadline < 60_000

    later = RemoteTable(machine.server, table.host)
    later.play_until(COMING)
    wait_until(lambda: OPEN in later.page, "a question opens in a game that was dealt afterwards")


@pytest.mark.parametrize("jump", [-HOUR, HOUR], ids=["back", "forward"])
def test_nor_does_a_restart_after_the_clock_was_set(make_server, tmp_path, jump):
    machine = Machine(make_server, tmp_path)
    table, kept = RemoteTable(machine.server), machine.server.data / "clock.json"
    table.play_until('data-step="debate"')
    deadline, before = deadline_in(table.page), kept.read_text()
    machine.set_clock(jump)
    wait_until(lambda: kept.read_text() != before, "the server has noticed")
    machine.server.kill()
    machine.server.start()
    assert deadline_in(table.page) == deadline
    assert 0 < seconds_left(table) <= 180
