"""A table with no host, through its pages: the lobby, the opener's phone, and playing alone."""

import re
from random import Random

import pytest
from django.contrib.auth.models import User

from games import engine
from games.models import Game, OwnCard, Table
from games.tables.devices import request_word
from games.tables.loading import LoadedTable
from tests.support.hostless_evening import HostlessEvening

CARDS = "resident lougawou manman_dlo resident resident"
NO_HOST = "This game has no host, so nobody may see or do that."


@pytest.fixture
def lobby(stage):
    return HostlessEvening(stage, 5).open()


@pytest.fixture
def evening(lobby):
    lobby.deal(CARDS)
    return lobby


def add_own_card(evening):
    card = OwnCard.objects.create(
        host=User.objects.get(), name="Sandman", faction="town", called="never"
    )
    evening.do("card", card="lougawou", count=1)
    evening.do("card", card="dokte_fey", count=0)
    evening.do("own-card", card=card.pk, wanted=1)


def ask_for_seat(evening, phone, seat):
    person = evening.loaded.seated[seat].pk
    phone.post(evening.link + "seats", person=person)
    return {"person": person, "word": request_word(evening.loaded.seat_requests[0]), "approve": 1}


def test_a_host_and_a_show_of_hands_stay_the_default(stage):
    settings = HostlessEvening(stage).loaded.next_game.settings
    assert (settings.no_host, settings.phone_votes) == (False, False)


def test_the_dashboard_opens_one_and_its_own_device_is_the_opener_once_it_joins(stage):
    host = stage.host()
    console = host.post("/host/tables/", no_host=1).url
    assert "You play too" in host.page(console)
    link = f"/t/{Table.objects.get().code}/"
    host.post(link, name="Ana")
    assert "You opened the table" in host.page(link)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda e: e.do("people/add", names="Zoé"), "everyone needs a phone, and Zoé has none"),
        (lambda e: e.do("option", key="dealing", value=3), "can only be dealt to the phones"),
        (add_own_card, "Your own cards need a host"),
    ],
)
def test_the_lobby_says_what_cannot_be_combined(lobby, spoil, fault):
    spoil(lobby)
    assert fault in lobby.host.page(lobby.console)
    assert fault in lobby.phones[0].page(lobby.link)
    refused = lobby.tap(lobby.phones[0], "deal")
    assert (refused.status_code, fault in refused.text, Game.objects.count()) == (409, True, 0)


def test_the_lobby_offers_only_the_settings_that_would_do_something(lobby):
    def offered():
        return re.findall(r'<select id="setting-(\w+)"', lobby.host.page(lobby.console))

    assert (offered()[0], "long_waves" in offered(), "phone_votes" in offered()) == (
        "no_host",
        1,
        0,
    )
    lobby.do("option", key="no_host", value=0)
    assert ("long_waves" in offered(), "phone_votes" in offered()) == (False, True)


def test_a_preset_leaves_alone_who_runs_the_game(lobby):
    lobby.do("preset", preset="first_game")
    assert lobby.loaded.no_host


@pytest.mark.parametrize("route", ["cards", "log", "corrections"])
def test_the_console_fetches_no_secret(evening, route):
    answer = evening.host.get(evening.console + route)
    assert (answer.status_code, answer.text) == (409, NO_HOST)


@pytest.mark.parametrize("route", ["show", "pass", "people/phoneless", "briefing"])
def test_the_console_shows_no_card_and_takes_no_phone_away(evening, route):
    answer = evening.send(route, seat=1, person=evening.loaded.seated[1].pk, deals=1, page=1)
    assert (answer.status_code, answer.text) == (409, NO_HOST)


def test_the_owner_cannot_download_a_backup_while_they_play(evening):
    User.objects.update(is_superuser=True)
    assert evening.host.get("/backups/download/").status_code == 302
    assert "A backup would show the cards" in evening.host.page("/backups/")


COMMANDS = ["pause", "answer", "leaving", "abandon", "people/request", "people/sit-out"]
COMMANDS += ["deal", "redeal", "slide", "rematch", "lobby"]


def test_no_other_phone_has_the_openers_controls(evening):
    answers = {evening.control(command, phone=1, paused=1, seat=2).text for command in COMMANDS}
    assert answers == {"Only whoever opened the table can do that."}
    assert "pause-game" not in evening.phones[1].page(evening.link)


def test_the_openers_phone_has_none_once_the_table_has_a_host(lobby):
    lobby.do("option", key="no_host", value=0)
    lobby.deal(CARDS)
    answers = {lobby.control(each, step="deal", verb="on").text for each in COMMANDS}
    assert answers == {"Only whoever opened the table can do that."}


def test_every_screen_says_what_the_opener_does(evening):
    evening.until("wave.hunt")
    evening.pick(1, 4)
    evening.until("call.debate")
    screens = [evening.phones[4].connect(evening.link), evening.host.connect(evening.screen)]
    for command, fields, words in [
        ("pause", {"paused": 1}, "The game is paused"),
        ("pause", {"paused": 0}, "Talk it over"),
        ("answer", {"step": "extend", "verb": "extend"}, "A minute was added"),
        ("people/request", ask_for_seat(evening, evening.arrive(), 2), "Chloé’s seat was moved"),
        ("leaving", {"seat": 3}, "entered that Dédé has left"),
    ]:
        assert evening.control(command, **fields).status_code == 204
        assert [words in screen.shows("now") for screen in screens] == [True, True], command


def test_every_screen_says_that_the_cards_were_dealt_again(evening):
    evening.control("redeal")
    assert "has dealt the cards again" in evening.phones[3].page(evening.link)


def test_an_opener_who_goes_home_hands_on_the_controls(evening):
    evening.control("pause", paused=1)
    evening.phones[0].post(evening.link + "leave-table")
    assert "Ben now has the table’s controls" in evening.phones[3].page(evening.link)
    assert evening.control("pause", phone=1, paused=0).status_code == 204


def test_a_late_ballot_is_said_to_count_only_if_it_is_the_one_that_did(evening):
    evening.until("wave.hunt")
    first, last = evening.fields(1, 3), evening.fields(1, 4)
    evening.pick(1, 3, 4)
    evening.until("now.news")
    answers = [evening.tap(evening.phones[1], "reply", **each) for each in (first, last)]
    assert [answer.status_code for answer in answers] == [409, 200]


def test_a_seat_that_moves_in_a_wave_keeps_its_answer(evening):
    evening.until("wave.hunt")
    evening.pick(1, 4)
    spare = evening.arrive()
    evening.control("people/request", **ask_for_seat(evening, spare, 1))
    assert re.search(r'aria-pressed="true"[^>]*><bdi>Élie', spare.page(evening.link))


def test_a_name_stays_text_on_every_tile(lobby):
    lobby.do("people/rename", person=lobby.loaded.people[3].pk, name="<b>Dé&dé")
    lobby.deal(CARDS)
    for call in ("wave.hunt", "call.vote"):
        lobby.until(call)
        page = lobby.phones[1].page(lobby.link)
        assert ("<bdi>&lt;b&gt;Dé&amp;dé</bdi></button>" in page, "<b>Dé" in page) == (True, False)
        lobby.pick(1, 4 if call == "wave.hunt" else 3)


def test_only_the_dead_can_lend_their_phone(evening):
    evening.until("wave.hunt")
    evening.pick(1, 4)
    refused = evening.control("people/request", **ask_for_seat(evening, evening.phones[4], 2))
    assert "Élie cannot lend a phone while alive" in refused.text
    evening.until("call.debate")
    lent = evening.control("people/request", **ask_for_seat(evening, evening.phones[4], 2))
    assert lent.status_code == 204


def test_the_opener_steps_through_the_reveal_and_deals_the_rematch(evening):
    evening.until(None)
    screen = evening.host.connect(evening.screen)
    before = screen.shows("stage")
    assert evening.tap(evening.phones[0], "slide", slide=1).status_code == 204
    assert screen.shows("stage") != before
    assert evening.tap(evening.phones[0], "rematch").status_code == 204
    assert (evening.call, Game.objects.count()) == ("call.deal", 2)


def test_a_finished_game_opens_in_history_with_its_peeks(lobby):
    lobby.deal("resident lougawou ti_fi resident resident")
    lobby.until("wave.hunt")
    lobby.pick(1, 4)
    lobby.pick(0, 1)
    lobby.until("wave.answer")
    lobby.pick(2, "yes")
    lobby.until(None)
    page = f"/games/{Game.objects.get().pk}/"
    assert "one at least was hunting" not in lobby.host.page(page)
    lobby.host.post(page + "nights", open=1, part="story")
    assert "one at least was hunting" in lobby.host.page(page)
    assert "On night 1, was among the first to suspect Ben" in lobby.host.page(page)
    assert b'"hunch"' in lobby.host.get(page + "download").content


@pytest.mark.parametrize("rules", engine.RULE_SETS)
def test_one_person_plays_a_whole_game_alone_by_what_their_phone_shows(stage, rules):
    host, random = stage.host(), Random(1)
    host.get("/host/")
    link = host.post("/host/alone/", rules=rules).url
    table, asked = Table.objects.get(), set()
    assert (table.is_rehearsal, link) == (True, f"/t/{table.code}/")
    host.post(link + "see", deals=1)
    evening = HostlessEvening.__new__(HostlessEvening)
    evening.stage, evening.id = stage, table.pk
    for _ in range(300):
        if not LoadedTable.load(table.pk).playing:
            break
        form = re.search(r'<form id="survey-(\w+)".*?</form>', host.page(link), re.DOTALL)
        if form and form[1] not in asked:
            asked.add(form[1])
            positions = re.findall(r'name="position" value="(\d+)" data-word="yes"', form[0])
            positions = positions or re.findall(r'name="position" value="(\d+)"', form[0])
            host.post(link + "reply", deals=1, token=form[1], position=random.choice(positions))
        else:
            evening.skip()
    assert "slide-on" in host.page(link)
    assert len(asked) > 1


def test_practice_players_leave_the_debate_to_the_person(stage):
    host = stage.host()
    host.get("/host/")
    link = host.post("/host/alone/", rules="lougawou").url
    evening = HostlessEvening.__new__(HostlessEvening)
    evening.stage, evening.id, evening.link = stage, Table.objects.get().pk, link
    evening.phones = [host]
    evening.host, evening.console = host, f"/host/tables/{evening.id}/"
    evening.tap(host, "lobby")
    evening.deal("lougawou resident resident resident resident resident resident resident")
    evening.until("call.debate")
    assert engine.public_view(evening.loaded.game).surveys[0].done == ()
    evening.pick(0, "yes")
    assert evening.call == "call.vote"
    watching = evening.send("watch", person=evening.loaded.seated[1].pk)
    assert (watching.status_code, watching.text) == (409, NO_HOST)
