import json
import random
import re
import shutil
import sqlite3
import stat
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.daemons import free_port, wait_until
from tests.support.remote import open_table
from tests.support.server import Server, run_lougawou
from tests.support.visitor import Visitor

pytestmark = pytest.mark.spawns

FROM_THE_FUTURE = """
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
connection.cursor().execute("CREATE TABLE games_later (game bigint REFERENCES games_game (id))")
MigrationRecorder(connection).record_applied("games", "9999_later")
"""


@pytest.fixture(params=["sqlite", "postgresql"])
def new_database(request):
    """Each call gives the settings of another empty database, given another data folder."""
    if request.param == "sqlite":
        return dict
    postgres = request.getfixturevalue("postgres")

    def new():
        postgres.use_new_database()
        return postgres.env

    return new


@pytest.fixture
def stopped(prepared_data, tmp_path):
    return Server(shutil.copytree(prepared_data, tmp_path / "data"))


def succeed(server, *arguments):
    result = server.run(*map(str, arguments))
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def refusal(server, *arguments):
    result = server.run(*map(str, arguments))
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


def refusal_to_serve(server):
    return refusal(server, "serve", "--host", "127.0.0.1", "--port", free_port())


def contents(server):
    with closing(sqlite3.connect(server.data / "lougawou.sqlite3")) as database:
        return list(database.iterdump())


def test_a_backup_taken_in_play_carries_the_evening_to_another_machine(
    make_server, new_database, tmp_path
):
    server = make_server(new_database())
    host = Visitor(server.loopback).claim_owner(server)
    console, table = open_table(host)
    phone = Visitor(server.loopback)
    phone.get(table)
    phone.post(table, name="Anaïs")
    host.post(f"{console}people/add", names="\n".join("ABCDEFG"))
    assert host.post(f"{console}deal", deals=0).status == 204
    seen = phone.get(table).text
    assert "hold-card" in seen

    done, statuses = threading.Event(), []

    def keep_writing():
        other, _ = open_table(host)
        while not done.is_set():
            statuses.append(host.post(f"{other}suggest").status)

    with ThreadPoolExecutor() as threads:
        writer = threads.submit(keep_writing)
        try:
            wait_until(lambda: statuses or writer.done(), "another table is busy")
            succeed(server, "backup", tmp_path / "evening.zip")
        finally:
            done.set()
    writer.result()
    assert set(statuses) == {204}
    server.kill()

    elsewhere = Server(tmp_path / "new", new_database())
    assert "replaced" not in succeed(elsewhere, "restore", tmp_path / "evening.zip")
    host.origin = phone.origin = make_server(beside=elsewhere).loopback
    assert host.get(console).url == host.origin + console
    card = re.compile(r'id="card".*?</svg>', re.DOTALL)
    assert card.search(phone.get(table).text).group() == card.search(seen).group()
    assert host.post("/host/tables/").status == 200, "new rows must get unused ids"


def test_a_restore_waits_for_the_server_to_stop_and_can_be_taken_back(
    make_server, new_database, tmp_path
):
    server = make_server(new_database())
    host = Visitor(server.loopback).claim_owner(server)
    succeed(server, "backup", tmp_path / "early.zip")
    console, _ = open_table(host)
    assert "Stop it, then restore" in refusal(server, "restore", tmp_path / "early.zip")
    server.kill()

    kept = succeed(server, "restore", tmp_path / "early.zip").partition("is in ")[2].strip()
    server.start()
    assert host.get(console).status == 404
    server.kill()
    succeed(server, "restore", kept)
    server.start()
    assert host.get(console).url == host.origin + console


def test_a_newer_release_is_refused_and_an_older_backup_is_the_way_back(
    make_server, new_database, tmp_path
):
    server = make_server(new_database())
    server.stop()
    succeed(server, "backup", tmp_path / "now.zip")
    succeed(server, "shell", "-c", FROM_THE_FUTURE)
    assert "from a newer release (it has games.9999_later)" in refusal_to_serve(server)
    for command in ("demo", "export_games", "quiz_export"):
        assert "from a newer release" in refusal(server, command)
    succeed(server, "backup", tmp_path / "later.zip")
    assert "is from a newer release" in refusal(server, "restore", tmp_path / "later.zip")
    succeed(server, "restore", tmp_path / "now.zip")
    assert "games_later" not in succeed(server, "inspectdb")
    server.start()


def test_on_postgresql_a_restore_sees_other_machines_and_fails_whole(
    make_server, postgres, stopped, tmp_path
):
    server = make_server(postgres.env)
    succeed(server, "backup", tmp_path / "good.zip")
    host = Visitor(server.loopback).claim_owner(server)
    other_machine = Server(tmp_path / "other", postgres.env)
    assert "Stop it" in refusal(other_machine, "restore", tmp_path / "good.zip")
    server.stop()
    assert "is from PostgreSQL, but" in refusal(stopped, "restore", tmp_path / "good.zip")

    def spoil(dump):  # PostgreSQL will reject this, after the tables are dropped.
        return dump.replace(b"timestamp with time zone", b"timestamp with time cone")

    bad = rewritten(tmp_path / "good.zip", "database", spoil)
    assert "psql failed" in refusal(server, "restore", bad)
    server.start()
    assert host.get("/host/").url == f"{host.origin}/host/"
    result = run_lougawou("backup", bad, data=server.data, env=postgres.env | {"PATH": ""})
    assert "pg_dump is not on PATH" in result.stderr


def rewritten(backup, member, change):
    path = backup.with_name(f"changed-{member}.zip")
    with zipfile.ZipFile(backup) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            target.writestr(
                name, change(source.read(name)) if name == member else source.read(name)
            )
    return path


def test_a_bad_file_is_refused_and_changes_nothing(stopped, tmp_path):
    good, bad = tmp_path / "good.zip", tmp_path / "bad.zip"
    succeed(stopped, "backup", good)
    before, whole = contents(stopped), good.read_bytes()
    middle = len(whole) // 2
    flipped = whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :]
    for content in (b"", whole[:middle], flipped, (stopped.data / "lougawou.sqlite3").read_bytes()):
        bad.write_bytes(content)
        assert "is damaged, or was not made by" in refusal(stopped, "restore", bad)
    later = rewritten(good, "lougawou.json", lambda text: json.dumps({"format": 2}))
    assert "is from a newer release" in refusal(stopped, "restore", later)
    assert "There is no file" in refusal(stopped, "restore", tmp_path / "absent.zip")
    assert contents(stopped) == before


def test_a_damaged_database_is_never_backed_up_but_is_kept_by_a_restore(stopped, tmp_path):
    good, database = tmp_path / "good.zip", stopped.data / "lougawou.sqlite3"
    succeed(stopped, "backup", good)
    before, backup = contents(stopped), good.read_bytes()
    whole = database.read_bytes()
    damaged = whole[:8192] + random.Random(0).randbytes(len(whole) - 8192)
    database.write_bytes(damaged)
    assert "it is damaged" in refusal(stopped, "backup", good)
    assert good.read_bytes() == backup
    succeed(stopped, "restore", good)
    assert contents(stopped) == before
    [kept] = stopped.data.glob("backups/damaged-*/lougawou.sqlite3")
    assert kept.read_bytes() == damaged


def test_a_backup_is_private_and_replaces_only_a_backup(stopped, tmp_path):
    for _ in range(2):
        succeed(stopped, "backup", tmp_path / "nightly.zip")
    if sys.platform != "win32":
        assert stat.S_IMODE((tmp_path / "nightly.zip").stat().st_mode) == 0o600
    assert "is not a backup" in refusal(stopped, "backup", stopped.data / "lougawou.sqlite3")
    assert "There is no folder" in refusal(stopped, "backup", tmp_path / "absent" / "x.zip")
    assert "nothing to back up" in refusal(Server(tmp_path / "typo"), "backup", tmp_path / "x.zip")


def test_serve_backs_up_before_it_migrates_and_only_then(server):
    assert not (server.data / "backups").exists()
    succeed(server, "migrate", "sessions", "zero")
    assert "An older release is running" in refusal_to_serve(server)
    server.stop()
    older = contents(server)
    server.start().stop()
    server.start().stop()
    [backup] = server.data.glob("backups/*")
    assert str(backup) in server.output
    assert contents(server) != older
    succeed(server, "restore", backup)
    assert contents(server) == older


def test_a_backup_holds_nothing_that_was_deleted_before_it(stopped, tmp_path):
    live = stopped.data / "lougawou.sqlite3"
    with closing(sqlite3.connect(live)) as database:
        # As release 0.1.0 left its file, with some builds of SQLite.
        database.executescript(
            "PRAGMA secure_delete=OFF; CREATE TABLE names (name);"
            "INSERT INTO names VALUES ('Philomene'), ('Ben'); DELETE FROM names WHERE rowid = 1"
        )
    assert b"Philomene" in live.read_bytes()
    succeed(stopped, "backup", tmp_path / "later.zip")
    with zipfile.ZipFile(tmp_path / "later.zip") as backup:
        assert [name for name in backup.namelist() if b"Philomene" in backup.read(name)] == []
