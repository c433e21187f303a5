"""The data folder on a small disk of its own, which fills up."""

import errno
import shutil
import subprocess
from pathlib import Path

import psycopg
import pytest

from tests.site.test_backups_page import Owner, after, changed, refusal, restart
from tests.support.daemons import free_port
from tests.support.programs import UNSHARE
from tests.support.remote import RemoteTable, open_table, step_of
from tests.support.server import COMMAND, Server

FULL = "The disk is full"


class SmallDisk:
    """A tmpfs in a mount namespace, which a process holds open for as long as the test lasts."""

    def __init__(self, folder):
        self.folder = folder
        mount = f"mount -t tmpfs -o size=24m none '{folder}' && echo mounted && exec cat"
        self.holder = subprocess.Popen(
            [UNSHARE.require(), "--map-root-user", "--mount", "sh", "-c", mount],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.mounted = self.holder.stdout.readline() == b"mounted\n"
        self.command = ["nsenter", f"--target={self.holder.pid}", "--user", "--mount"]
        self.command += ["--preserve-credentials", *COMMAND]
        self.from_outside = Path(f"/proc/{self.holder.pid}/root{folder}")

    def fill(self):
        with pytest.raises(OSError, match=f"Errno {errno.ENOSPC}"):
            (self.from_outside / "filler").write_bytes(bytes(30_000_000))

    def free(self):
        (self.from_outside / "filler").unlink()


@pytest.fixture
def disk(tmp_path):
    (tmp_path / "disk").mkdir()
    made = SmallDisk(tmp_path / "disk")
    with made.holder:
        if not made.mounted:
            pytest.skip("This machine allows no mount namespace.")
        yield made


@pytest.fixture
def cramped(disk, prepared_data):
    shutil.copytree(prepared_data, disk.from_outside / "data")
    server = Server(disk.folder / "data", command=disk.command).start()
    yield server
    server.kill()
    assert server.unexpected_errors() == []


def tap_until_refused(table):
    """SQLite goes on for a while in the room that its log already has."""
    for number in range(3000):
        answer = table.host.post(table.console + "pause", paused=(number + 1) % 2)
        if answer.status != 204:
            return answer
    raise AssertionError("the disk never ran out")


def test_a_full_disk_is_named_loses_nothing_and_can_be_backed_up(cramped, disk, tmp_path):
    table = RemoteTable(cramped)
    table.play_until('data-step="hunt"')
    disk.fill()
    answer = tap_until_refused(table)
    assert (answer.status, answer.text[:26]) == (507, "The server’s disk is full,")
    page = table.host.post("/host/tables/")
    assert (page.status, FULL in page.text) == (507, True)
    health = table.host.get("/healthz")
    assert (health.status, health.text) == (503, "disk full\n")
    assert FULL in cramped.output
    assert step_of(table.page) == "hunt"
    cramped.run("backup", str(tmp_path / "running.zip")).check_returncode()

    disk.free()
    assert table.host.get("/healthz").status == 200
    assert table.enter().status == 204

    # After a clean stop, even the files by which readers share the database are gone.
    step = step_of(table.page)
    cramped.stop()
    cramped.run("quiz_export").check_returncode()
    disk.fill()
    refused = cramped.run("serve", "--host", "127.0.0.1", "--port", str(free_port()))
    assert (refused.returncode, FULL in refused.stderr) == (1, True)
    cramped.run("backup", str(tmp_path / "stopped.zip")).check_returncode()

    elsewhere = Server(tmp_path / "elsewhere")
    elsewhere.run("restore", str(tmp_path / "stopped.zip")).check_returncode()
    try:
        table.host.origin = elsewhere.start().loopback
        assert step_of(table.page) == step
    finally:
        elsewhere.kill()


def test_postgresqls_full_disk_is_named_too(make_server, postgres):
    table = RemoteTable(make_server(postgres.env))
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN RAISE disk_full; END $$; "
            "CREATE TRIGGER no_room BEFORE UPDATE ON games_game EXECUTE FUNCTION no_room()"
        )
    assert table.enter().status == 507
    assert table.host.get("/healthz").text == "disk full\n"


def test_a_restore_with_no_room_fails_and_the_server_starts(cramped, disk):
    owner = Owner(cramped)
    # 14 MB, which pack into less than one.
    ballast = "CREATE TABLE ballast AS SELECT randomblob(400000), zeroblob(13600000)"
    large = changed(owner.backup(), database=after(ballast))
    console, _ = open_table(owner)
    disk.fill()
    assert FULL in refusal(owner.get("/backups/download/"))
    disk.free()
    owner.restore(large)
    spare = shutil.disk_usage(disk.from_outside).free - 12_000_000
    (disk.from_outside / "filler").write_bytes(bytes(spare))
    restart(cramped)
    assert f"The restore failed. {FULL}" in cramped.output
    assert owner.has(console)
