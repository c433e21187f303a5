"""The real server and wakepy, against a desktop's service on a bus of the test's own."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game, Purpose, Table
from lougawou_site.server import awake
from tests.support.bus import Bus
from tests.support.daemons import wait_until
from tests.support.remote import open_table
from tests.support.visitor import Visitor

NOTICE = "cannot keep its computer from sleeping"


@pytest.fixture
def bus(tmp_path):
    with closing(Bus(tmp_path)) as started:
        yield started


def on(bus):
    return {"DBUS_SESSION_BUS_ADDRESS": bus.address, "LOUGAWOU_STAY_AWAKE": "1"}


def leave_idle(server):
    with closing(sqlite3.connect(server.data / "lougawou.sqlite3", 20)) as database, database:
        database.execute("UPDATE games_table SET active_at = datetime('now', '-4 hours')")


@pytest.mark.spawns
@pytest.mark.parametrize("service", ["org.gnome.SessionManager", "org.freedesktop.ScreenSaver"])
def test_it_holds_the_computer_awake_only_while_a_table_is_in_use(make_server, bus, service):
    bus.offer(service)
    server = make_server(on(bus))
    wait_until(lambda: bus.calls == ["inhibit", "uninhibit"], "it has tried, and let go")
    host = Visitor(server.loopback).claim_owner(server)
    console, _ = open_table(host)
    host.post(f"{console}people/add", names="\n".join("ABCDEFG"))
    wait_until(lambda: bus.held, "the lobby keeps it awake")
    leave_idle(server)
    wait_until(lambda: not bus.held, "it lets go")
    assert host.post(f"{console}deal", deals=0).status == 204
    wait_until(lambda: bus.held, "the game keeps it awake")
    assert bus.calls.count("inhibit") == 3
    assert NOTICE not in server.output + host.get("/host/").text
    assert server.stop() == 0


@pytest.mark.spawns
@pytest.mark.parametrize("fault", ["no bus", "no service", "no answer"])
def test_a_refusal_is_a_notice_and_the_game_goes_on(make_server, bus, fault):
    if fault == "no answer":
        bus.offer("org.gnome.SessionManager", answers=False)
    server = make_server({"LOUGAWOU_STAY_AWAKE": "1"} if fault == "no bus" else on(bus))
    host = Visitor(server.loopback).claim_owner(server)
    console, _ = open_table(host)
    assert host.post(f"{console}suggest").status == 204
    wait_until(lambda: NOTICE in server.output, "the terminal says so")
    assert NOTICE in host.get("/host/").text
    assert NOTICE in host.get(console).text
    assert "mise en veille" in host.get("/host/", {"Accept-Language": "fr"}).text
    assert server.stop() == 0
    assert server.output.count(NOTICE) == 1


@pytest.mark.parametrize(
    ("purpose", "game", "idle_minutes", "in_use"),
    [
        (Purpose.PLAY, None, 50, True),
        (Purpose.PLAY, None, 70, False),
        (Purpose.PLAY, "running", 170, True),
        (Purpose.PLAY, "running", 190, False),
        (Purpose.PLAY, "finished", 50, True),
        (Purpose.PLAY, "finished", 70, False),
        (Purpose.REHEARSAL, "running", 1, True),
        (Purpose.DEMO, "finished", 1, False),
    ],
)
def test_which_tables_are_in_use(host, purpose, game, idle_minutes, in_use):
    then = timezone.now() - timedelta(minutes=idle_minutes)
    table = Table.objects.create(host=host, purpose=purpose, active_at=then)
    if game:
        finished_at = then if game == "finished" else None
        table.game = Game.objects.create(table=table, host=host, finished_at=finished_at)
        table.save()
    assert awake.is_a_table_in_use() == in_use


def test_a_laptop_wants_it_and_a_public_server_does_not(settings, monkeypatch):
    assert not awake.is_wanted(), "the tests turn it off"
    monkeypatch.delenv("LOUGAWOU_STAY_AWAKE")
    assert awake.is_wanted()
    settings.PUBLIC_URL = "https://play.example.org"
    assert not awake.is_wanted()
