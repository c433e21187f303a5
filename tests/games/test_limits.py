import json

import pytest
from django.utils import timezone

from games.models import Table
from games.services.places import MOST_PEOPLE
from games.tables import limits
from tests.support.evening import Device, Evening


def test_a_full_table_refuses_one_more_and_a_deal_more_than_fifty(stage):
    evening = Evening(stage)
    evening.do("people/add", names=",".join(f"P{number}" for number in range(MOST_PEOPLE)))
    assert "This table is full: 70" in evening.arrive().post(evening.link, name="Jo").text
    assert "seats 50 players at most" in evening.send("deal", deals=0).text


@pytest.mark.usefixtures("either_way")
def test_guessing_codes_is_stopped_but_not_the_phones_that_have_a_place(stage):
    evening, guesser = Evening(stage, 1), Device(stage)
    assert {guesser.client.get("/t/no/").status_code for _ in range(300)} == {404}
    for path in ("/t/no/", evening.link, evening.screen, f"/?code={evening.code}"):
        refusal = guesser.get(path)
        assert refusal.status_code == 429
        assert "Too many wrong codes" in refusal.text
    assert guesser.connect(evening.screen).gone
    assert "You are in." in evening.phones[0].connect(evening.link).shows("own")


def test_joining_over_and_over_is_stopped(stage):
    evening = Evening(stage, 1)
    phone = evening.arrive()
    for _ in range(299):
        limits.JOINS.spend("127.0.0.1")
    assert phone.post(evening.link, name="").status_code == 200
    assert phone.post(evening.link, name="Jo").status_code == 429


@pytest.mark.usefixtures("either_way")
def test_a_phones_oldest_socket_makes_way_for_its_newest(stage):
    evening = Evening(stage, 1)
    sockets = [evening.phones[0].connect(evening.link) for _ in range(5)]
    last = [json.loads(socket.frames()[-1]) for socket in sockets]
    assert "too many tabs" in last[0]["refused"]
    assert all("regions" in frame for frame in last[1:])


@pytest.mark.usefixtures("either_way")
def test_one_watcher_too_many_is_refused(stage):
    evening = Evening(stage)
    screens = [Device(stage).connect(evening.screen) for _ in range(limits.MOST_WATCHERS + 1)]
    assert [screen.gone for screen in screens] == [False] * limits.MOST_WATCHERS + [True]
    assert "Too many screens" in screens[-1].frames()[0]


def test_a_host_can_have_only_so_many_tables_open(stage, monkeypatch):
    monkeypatch.setattr("games.services.tables.MOST_OPEN_TABLES", 1)
    evening = Evening(stage)
    assert evening.host.post("/host/tables/").url == "/host/"
    assert "Delete one" in evening.host.page("/host/")


def test_an_idle_table_frees_its_code_and_keeps_its_game(stage):
    evening = Evening(stage, 3)
    evening.deal("lougawou resident resident")
    Table.objects.update(active_at=timezone.now() - limits.IDLE)
    assert evening.phones[0].get(evening.link).status_code == 404
    Evening(stage, host="another host")
    assert evening.loaded.table.code == ""

    assert 'data-step="deal"' in evening.host.page(evening.console)
    assert 'id="card"' in evening.phones[0].page(f"/t/{evening.loaded.table.code}/")
