"""Pushes that come late, out of order, or never."""

import asyncio

import pytest
from asgiref.sync import async_to_sync
from autobahn.exception import Disconnected
from channels.layers import get_channel_layer

from games.live.pushes import group_of, push_for
from games.live.socket import Socket
from games.tables.devices import request_word
from tests.support.daemons import wait_until
from tests.support.evening import Evening


def test_a_push_that_comes_after_a_later_one_is_dropped(stage):
    evening = Evening(stage, 1)
    phone, old = evening.phones[0].connect(evening.link), push_for(evening.loaded)
    evening.join("Zoé")
    assert "Zoé" in phone.frames()[-1]
    stage.call(async_to_sync(get_channel_layer().group_send), group_of(evening.id), old)
    assert phone.frames() == []


@pytest.mark.usefixtures("either_way")
def test_a_push_that_is_lost_is_made_good(stage):
    evening = Evening(stage, 1)
    phone = evening.phones[0].connect(evening.link)
    stage.stop_publishing()
    evening.join("Zoé")
    wait_until(lambda: "Zoé" in phone.shows("stage"), "the phone catches up")


@pytest.fixture
def trouble(monkeypatch):
    """Has the next socket that opens do this, in place of each frame after its first regions."""
    send, struck = Socket.send, {}

    async def troubled(socket, text):
        if "socket" not in struck and "regions" in text:
            struck["socket"] = socket
        elif socket is struck.get("socket"):
            await struck["act"]()
        await send(socket, text)

    def arrange(act):
        struck["act"] = act
        monkeypatch.setattr(Socket, "send", troubled)

    return arrange


async def be_closing():
    raise Disconnected("Attempt to send on a closed protocol")


async def fail():
    raise KeyError("a fault of our own")


async def hang():
    await asyncio.Event().wait()


@pytest.mark.parametrize("act", [be_closing, fail, hang])
def test_one_sockets_trouble_holds_up_no_other(stage, trouble, act):
    evening = Evening(stage, 2)
    trouble(act)
    evening.phones[0].connect(evening.link)
    phone, console = evening.phones[1].connect(evening.link), evening.host.connect(evening.console)
    for name in ("Zoé", "Yann"):
        evening.join(name)
        assert name in phone.shows("stage")
        assert name in console.shows("players")


def test_a_socket_that_fails_is_closed_so_that_its_page_opens_another(stage, trouble):
    evening = Evening(stage, 1)
    trouble(fail)
    phone = evening.phones[0].connect(evening.link)
    evening.join("Zoé")
    assert "Zoé" not in phone.shows("stage")
    assert (phone.closed, phone.gone) == (True, False)


def test_slow_reports_of_presence_hold_up_no_push(stage, monkeypatch):
    evening = Evening(stage, 1)
    asking = evening.arrive()
    asking.post(evening.link + "seats", person=evening.loaded.people[0].pk)
    [request] = evening.loaded.seat_requests
    asking.connect(evening.link)
    console = evening.host.connect(evening.console)
    monkeypatch.setattr("games.live.relay.Relay._say", lambda *message: hang())
    word = request_word(request)
    evening.do("people/request", approve=1, person=request.person_id, word=word)
    assert word not in console.shows("requests")
    monkeypatch.undo()
