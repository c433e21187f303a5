"""Following a table without a socket. The tests that use `either_way` hold for polls too."""

import json

import pytest
from channels.testing import HttpCommunicator

from games.live import poll
from games.live.relays import relays
from games.tables import limits
from lougawou_site.asgi import routes
from tests.support.daemons import wait_until
from tests.support.evening import Device, Evening
from tests.support.followers import PollingPage, SocketPage, headers_of

NEXT_NEWS = poll._next_news


@pytest.fixture
def evening(stage):
    evening = Evening(stage, 4)
    evening.deal("lougawou manman_dlo resident resident")
    return evening


@pytest.fixture
def ask(evening, monkeypatch):
    """One request from the first phone, as the server really holds it, but briefly."""
    monkeypatch.setattr(poll, "_next_news", NEXT_NEWS)
    monkeypatch.setattr(poll, "HOLD_SECONDS", 0.05)
    monkeypatch.setattr(poll, "LINGER_SECONDS", 0.05)

    async def send(path, method, origin):
        headers = dict(headers_of(evening.phones[0])) | {b"origin": origin}
        return await HttpCommunicator(routes, method, path, b"", [*headers.items()]).get_response(
            20
        )

    def one(query="", path=f"/poll{evening.link}", method="POST", origin=b"http://testserver"):
        return evening.stage.wait(send(f"{path}?{query}", method, origin))

    yield one
    wait_until(lambda: not relays._open, "the polls have stopped lingering")


def test_polls_bring_the_frames_that_a_socket_does(evening):
    viewers = [(evening.phones[1], evening.link), (Device(evening.stage), evening.screen)]
    pairs = [(SocketPage(*viewer), PollingPage(*viewer)) for viewer in viewers]
    evening.choose("hunt", "pack", 2)
    evening.condemn(0)
    evening.finish()
    for socket, polling in pairs:
        frames = socket.frames()
        assert len(frames) > 5
        assert polling.frames() == frames


def test_a_secret_entry_answers_no_phones_poll(evening):
    evening.go_on_until("hunt")
    phone, console = (
        PollingPage(evening.phones[2], evening.link),
        PollingPage(evening.host, evening.console),
    )
    before = phone.answers, console.answers
    evening.answer("hunt", "pack", 2)
    assert (phone.answers, console.answers) == (before[0], before[1] + 1)


def test_a_phone_stays_present_from_one_poll_to_the_next_and_then_goes(evening, monkeypatch):
    console = SocketPage(evening.host, evening.console)
    phone = PollingPage(evening.phones[2], evening.link)
    assert console.frames()[-1] == f'{{"present":[{evening.loaded.seated[2].pk}]}}'
    evening.choose("hunt", "pack", 3)
    evening.go_on_until("debate")
    assert phone.answers > 2
    assert [frame for frame in console.frames() if frame.startswith('{"present')] == []

    monkeypatch.setattr(poll, "LINGER_SECONDS", 0.05)
    evening.stage.call(phone._polling.get_loop().call_soon_threadsafe, phone._polling.cancel)
    wait_until(lambda: '{"present":[]}' in console.frames(), "the phone is away")


def test_a_page_counts_once_with_both_a_socket_and_polls(evening):
    pages = [
        way(evening.phones[0], evening.link, page=f"tab{number}")
        for number in range(limits.MOST_PAGES_A_DEVICE)
        for way in (PollingPage, SocketPage)
    ]
    evening.go_on_until("hunt")
    assert all("Night 1" in page.shows("heading") and not page.gone for page in pages)


def test_only_a_pages_first_poll_sets_its_phones_language(evening, ask):
    """Otherwise two tabs in two languages would wake each other for ever."""
    assert "voir votre carte" in ask("language=fr")["body"].decode()
    version = evening.loaded.table.version
    assert "voir votre carte" in ask("language=en&wait=1")["body"].decode()
    assert evening.loaded.table.version == version


def test_one_page_id_is_no_way_to_more_sockets(evening):
    first, second = (SocketPage(evening.phones[0], evening.link, page="same") for _ in range(2))
    first.frames()
    second.frames()
    assert (first.closed, second.closed) == (True, False)


def test_a_poll_with_no_news_gets_the_time(evening, ask):
    _, first = json.loads(ask()["body"])
    has = ",".join(
        f"{name}:{html[4:].partition('-->')[0]}" for name, html in first["regions"].items()
    )
    for query in (f"has={has}", f"has={has}&wait=1"):
        answer = ask(query)
        assert json.loads(answer["body"]) == [{"now": evening.stage.now * 1000}]
        assert (b"cache-control", b"no-store") in answer["headers"]
    assert json.loads(ask("has=::,%ff,secret&language=xx&page=")["body"])[1] == first


def test_what_is_no_poll_of_ours_is_refused(ask):
    assert ask(origin=b"http://other.test")["status"] == 403
    assert ask(method="GET")["status"] == 405
    assert ask(path="/poll/nothing/")["status"] == 403


def test_a_poll_that_fails_is_not_taken_for_a_dismissal(ask, monkeypatch):
    monkeypatch.setattr("games.tables.access.table_by_code", lambda *route: 1 / 0)
    answer = ask()
    assert (answer["status"], answer["body"]) == (503, b"[]")
