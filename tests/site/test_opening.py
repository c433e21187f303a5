"""`serve --open`, which a double-click runs."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.daemons import free_port, wait_until
from tests.support.server import COMMAND, environment, run_lougawou
from tests.support.visitor import Visitor

pytestmark = pytest.mark.spawns


class Browser:
    """A program that Python takes for the browser, and that notes each address."""

    def __init__(self, folder):
        self._log, program = folder / "opened", folder / "browser"
        self._log.touch()
        program.write_text(f'#!/bin/sh\necho "$1" >>"{self._log}"\n')
        program.chmod(0o755)
        self.env = {"BROWSER": str(program)}

    def opened(self):
        return self._log.read_text().split()


@pytest.fixture
def default_browser(tmp_path):
    return Browser(tmp_path)


@pytest.fixture
def data(prepared_data, tmp_path):
    return shutil.copytree(prepared_data, tmp_path / "data")


def arguments(port):
    return ["serve", "--open", "--host", "127.0.0.1", "--port", str(port)]


@contextmanager
def double_click(data, port, browser):
    with subprocess.Popen([*COMMAND, *arguments(port)], env=environment(data, browser.env)) as each:
        try:
            yield each
        finally:
            each.kill()


def test_two_double_clicks_at_once_make_one_server(data, default_browser):
    port = free_port()
    with (
        double_click(data, port, default_browser) as one,
        double_click(data, port, default_browser) as other,
    ):
        wait_until(lambda: len(default_browser.opened()) == 2, "both have opened the browser")
        wait_until(lambda: 0 in {one.poll(), other.poll()}, "one has left")
        assert {one.poll(), other.poll()} == {0, None}
        [url] = set(default_browser.opened())
        assert url.startswith(f"http://127.0.0.1:{port}/accounts/claim/")
        assert "Create your account" in Visitor(url).get("").text


def test_a_later_one_opens_the_dashboard_of_the_running_server(make_server, default_browser):
    server = make_server(default_browser.env)
    Visitor(server.loopback).claim_owner(server)
    result = run_lougawou(*arguments(free_port()), data=server.data, env=default_browser.env)
    assert result.returncode == 0
    assert result.stdout == f"Lougawou is already running: {server.loopback}/host/\n"
    assert default_browser.opened() == [f"{server.loopback}/host/"], "a plain start opens nothing"


def test_it_leaves_a_taken_port_to_its_program(data, default_browser):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with double_click(data, port, default_browser):
            [url] = wait_until(default_browser.opened, "the browser opens")
            assert f":{port}/" not in url
            assert "Create your account" in Visitor(url).get("").text
