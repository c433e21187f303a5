import gzip
import re
import signal
import socket
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.daemons import free_port, is_listening, wait_until
from tests.support.server import COMMAND, MANAGE_PY, Server, environment, run_lougawou

pytestmark = pytest.mark.spawns

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or modes")


def get(url, **headers):
    try:
        response = build_opener(ProxyHandler({})).open(Request(url, headers=headers), timeout=10)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.headers, response.read()


def refusal_to_serve(data, host="127.0.0.1", port=None, env=None):
    """The one line with which `serve` gives up."""
    port = str(port or free_port())
    result = run_lougawou("serve", "--host", host, "--port", port, data=data, env=env)
    assert result.returncode == 1
    assert result.stdout == ""
    [line] = result.stderr.splitlines()
    return line


@posix_only
def test_a_first_start_needs_nothing_and_ends_cleanly_on_ctrl_c(tmp_path):
    server = Server(tmp_path / "not yet" / "données").start()
    try:
        assert get(f"{server.loopback}/healthz")[0] == 200
        with socket.create_connection(("127.0.0.1", server.port)):
            server.process.send_signal(signal.SIGINT)
            assert server.wait() == 0
    finally:
        server.kill()
    assert server.output.startswith("Lougawou is running.")
    assert server.output.endswith(f"{server.loopback}/accounts/login/\nLougawou has stopped.\n")
    assert stat.S_IMODE((server.data / "secret_key").stat().st_mode) == 0o600
    with closing(sqlite3.connect(server.data / "lougawou.sqlite3")) as database:
        groups = {name for (name,) in database.execute("SELECT name FROM auth_group")}
    assert groups == {"Hosts", "Quiz editors"}


def test_a_restart_after_a_kill_keeps_the_key_the_link_and_the_static_files(server):
    def kept():
        manifest = server.data / "static" / "staticfiles.json"
        key = server.data / "secret_key"
        return server.owner_link, key.read_text(), manifest.read_text()

    before = kept()
    get(f"{server.loopback}/healthz")
    server.kill()
    server.start()
    assert kept() == before


def test_it_stops_while_pages_are_being_served(server):
    def keep_asking():
        with suppress(OSError, HTTPException):
            while len(answers) < 20_000:
                answers.append(get(f"{server.loopback}/accounts/login/")[0])

    answers = []
    with ThreadPoolExecutor(8) as visitors:
        for _ in range(8):
            visitors.submit(keep_asking)
        wait_until(lambda: len(answers) > 40, "the server is busy")
        assert server.stop() == 0


def test_runserver_serves_pages_with_their_static_files(tmp_path):
    run_lougawou("migrate", data=tmp_path).check_returncode()
    port = free_port()
    command = [*COMMAND, "runserver", f"127.0.0.1:{port}", "--noreload"]
    with subprocess.Popen(command, env=environment(tmp_path)) as process:
        try:
            wait_until(lambda: is_listening(port), "it listens")
            page = get(f"http://127.0.0.1:{port}/accounts/login/")[2].decode()
            [path] = re.findall(r"/static/css/base\.\w+\.css", page)
            assert get(f"http://127.0.0.1:{port}{path}")[0] == 200
        finally:
            process.kill()


def test_static_files_are_hashed_compressed_and_cached_for_good(server):
    page = get(f"{server.loopback}/admin/login/")[2].decode()
    [path] = re.findall(r"/static/admin/css/base\.[0-9a-f]{12}\.css", page)
    status, headers, body = get(server.loopback + path, **{"Accept-Encoding": "gzip"})
    assert status == 200
    assert "immutable" in headers["Cache-Control"]
    assert gzip.decompress(body) == get(server.loopback + path)[2]


def test_an_error_goes_to_the_terminal_and_not_to_the_visitor(tmp_path):
    server = Server(tmp_path).start()
    try:
        with closing(sqlite3.connect(server.data / "lougawou.sqlite3")) as database:
            database.execute("DROP TABLE auth_user")
        assert get(f"{server.loopback}/healthz")[0] == 503
        status, _, page = get(server.owner_link.replace(server.origin, server.loopback))
    finally:
        server.stop()
    assert status == 500
    assert b"Something went wrong" in page
    assert b"auth_user" not in page
    [error] = server.unexpected_errors()
    assert "no such table: auth_user" in error
    server.expect_error("no such table")
    assert server.unexpected_errors() == []


def test_a_socket_to_an_unknown_path_and_a_malformed_host_are_refused_quietly(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/nowhere/", origin=server.loopback, proxy=None)
    assert get(f"{server.loopback}/healthz", Host="a; script-src *")[0] == 400
    server.stop()
    assert "ERROR" not in server.output


def test_a_taken_port_is_refused_before_the_database_is_touched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal_to_serve(tmp_path, port=port)
    assert not (tmp_path / "lougawou.sqlite3").exists()


def test_a_bad_host_or_port_gets_one_line(tmp_path):
    assert "--host must be an IP address" in refusal_to_serve(tmp_path, host="my laptop")
    assert "--port must be a number" in refusal_to_serve(tmp_path, port="eighty")


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_an_unwritable_data_folder_gets_one_line(tmp_path, folder):
    (tmp_path / "file").touch()
    line = refusal_to_serve(tmp_path / folder)
    assert line.startswith(f"Cannot write to the data folder {tmp_path / folder} ")


def test_a_damaged_database_gets_one_line(tmp_path):
    (tmp_path / "lougawou.sqlite3").write_text("This is not a database. " * 100)
    assert "Cannot use the database" in refusal_to_serve(tmp_path)


@pytest.mark.parametrize("name", ["DATABASE_URL", "REDIS_URL", "LOUGAWOU_PROXIES"])
def test_a_bad_url_gets_one_line(tmp_path, name):
    assert refusal_to_serve(tmp_path, env={name: "nonsense"}).startswith(f"{name} must look like")


@pytest.mark.parametrize("command", [COMMAND, MANAGE_PY], ids=["lougawou", "manage.py"])
def test_both_entry_points_offer_every_command(tmp_path, command):
    listed = run_lougawou("help", "--commands", data=tmp_path, command=command).stdout.split()
    assert {"serve", "load_shipped_data", "migrate", "changepassword"} <= set(listed)


def test_the_terminal_speaks_its_own_language_and_lends_it_to_nobody(make_server, tmp_path):
    french = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "fr_MQ.UTF-8"}
    server = make_server(french)
    assert server.output.startswith("Lougawou est lancé.")
    assert b"Join a table" in get(server.loopback)[2]
    assert "est déjà pris" in refusal_to_serve(tmp_path, port=server.port, env=french)
    assert "démonstration" in server.run("demo", "--games", "1").stdout
    assert (
        server.run("export_games").stdout == run_lougawou("export_games", data=server.data).stdout
    )


def test_a_terminal_that_lacks_french_typography_still_gets_its_message(tmp_path):
    narrow = {"LANGUAGE": "fr", "PYTHONIOENCODING": "ascii"}
    result = run_lougawou("demo", "--games", "1", data=tmp_path, env=narrow)
    assert (result.returncode, result.stderr) == (0, "")
    assert "partie" in result.stdout
