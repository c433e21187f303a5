"""Who is here tonight: seating regulars, sitting out, leaving, and spare places."""

import re

import pytest

from games.engine import Dealing
from games.live import presence
from tests.support.club import names_at, person, roster, standings, take_seat, win
from tests.support.evening import Evening
from tests.support.questions import into_the_quiz, publish
from tests.support.twins import who_can_tell


@pytest.fixture
def evening(stage):
    return Evening(stage, 5)


def dealt(evening):
    return [each.name for each in evening.loaded.seated]


def warned_of(evening):
    tools = evening.host.connect(evening.console).shows("tools")
    return re.findall(r'<bdi><input type="hidden" name="person" value="(\d+)">(.*?)</bdi>', tools)


def test_a_regular_is_seated_by_a_tap_and_a_second_tap_does_nothing(evening):
    win(evening)
    second, ben = Evening(evening.stage), person(evening, "Ben").regular_id
    for _tap in range(2):
        second.do("people/regular", regular=ben)
    assert [(each.regular_id, each.device) for each in second.loaded.people] == [(ben, "")]
    listed = second.host.page(second.console + "people/regulars")
    assert re.findall('aria-pressed="(.*?)"', listed) == ["false", "true", *["false"] * 3]


def test_whoever_sits_out_keeps_their_place_until_they_come_back_in(evening):
    ben, socket = evening.phones[1], evening.phones[1].connect(evening.link)
    assert ben.post(evening.link + "sit-out", out=1).status_code == 204
    evening.do("people/sit-out", person=person(evening, "Dédé").pk, out=1)
    assert "Deal to 3 players" in evening.host.page(evening.console)
    evening.do("deal", deals=0)
    assert dealt(evening) == ["Anaïs", "Chloé", "Élie"]
    assert ("You are sitting out" in socket.shows("own"), socket.shows("secret")) == (True, "")
    ben.post(evening.link + "sit-out", out=0)
    evening.do("redeal", deals=1)
    assert dealt(evening) == ["Anaïs", "Ben", "Chloé", "Élie"]
    assert evening.arrive().post(evening.link + "sit-out", out=1).status_code == 409


def test_a_real_deck_is_entered_for_those_who_play(evening):
    evening.do("option", key="dealing", value=int(Dealing.REAL_DECK))
    evening.do("people/sit-out", person=[each.pk for each in evening.loaded.people[:2]], out=1)
    holders = re.findall(r'name="(holder-\d+)"', evening.host.page(evening.console))
    evening.do("deal", deals=0, **dict(zip(holders, evening.loaded.next_game.deck, strict=True)))
    assert dealt(evening) == ["Chloé", "Dédé", "Élie"]


def test_the_deal_warns_of_a_player_who_left_and_offers_to_leave_them_out(evening):
    assert warned_of(evening) == []
    win(evening)
    [(leaver, name)] = warned_of(evening)
    assert name == "Anaïs"
    evening.do("people/sit-out", person=leaver, out=1)
    assert warned_of(evening) == []
    evening.do("deal", deals=1)
    assert dealt(evening) == ["Ben", "Chloé", "Dédé", "Élie"]


def test_a_leaver_who_is_dealt_in_all_the_same_is_not_warned_of_again(evening):
    win(evening)
    evening.do("deal", deals=1)
    evening.enter("abandon")
    evening.do("lobby", deals=2)
    assert warned_of(evening) == []


def test_a_phone_is_long_away_after_a_minute_or_if_it_was_never_seen(monkeypatch):
    absences = presence.Absences()

    def at(seconds, away):
        monkeypatch.setattr(presence, "monotonic", lambda: seconds)
        return absences.long_away(away)

    assert [at(0, {1}), at(10, {1, 2}), at(69, {1, 2})] == [set(), {1}, {1}]
    assert [at(70, {1, 2}), at(71, {2}), at(72, {1, 2})] == [{1, 2}, {2}, {2}]


def test_the_console_alone_hears_whose_phone_has_been_away_for_a_while(stage, monkeypatch):
    monkeypatch.setattr(presence, "A_WHILE_SECONDS", 0)
    monkeypatch.setattr(presence, "RECONNECT_SECONDS", 0)
    evening = Evening(stage, 2)
    evening.do("people/add", names="Zoé")
    console, phone = evening.host.connect(evening.console), evening.phones[0].connect(evening.link)
    stage.call(int)
    heard = [frame for frame in console.frames() if "long_away" in frame[:12]]
    assert heard[-1] == f'{{"long_away":[{person(evening, "Ben").pk}]}}'
    assert "long_away" not in "".join(phone.frames())


def test_a_player_leaves_the_table_during_a_game_which_stays_theirs(evening):
    evening.deal("lougawou resident resident resident resident")
    ben = evening.phones[1]
    socket = ben.connect(evening.link)
    for _tap in range(2):
        assert ben.post(evening.link + "leave-table").status_code == 204
    assert socket.wait_until_gone()
    assert evening.view.players[1].gone
    assert 'id="card"' not in ben.post(evening.link, name="Ben").text
    evening.enter("leaving", seat=0)
    evening.finish()
    evening.do("lobby", deals=1)
    assert names_at(evening) == ["Anaïs", "Chloé", "Dédé", "Élie"]
    assert ("Ben", 1) in [row[:2] for row in standings(evening.host)]


def test_a_player_leaves_the_table_at_the_reveal_or_before_a_new_deal(evening):
    win(evening, clear=False)
    evening.phones[1].post(evening.link + "leave-table")
    evening.do("lobby", deals=1)
    evening.do("deal", deals=1)
    evening.phones[2].post(evening.link + "leave-table")
    evening.do("redeal", deals=2)
    assert names_at(evening) == dealt(evening) == ["Anaïs", "Dédé", "Élie"]


@pytest.mark.parametrize("paused", [False, True])
def test_a_player_leaves_the_table_while_the_winner_is_still_a_secret(evening, paused):
    evening.deal("lougawou resident resident resident resident")
    evening.enter("leaving", seat=0)
    if paused:
        evening.do("pause", paused=1)
    assert evening.phones[1].post(evening.link + "leave-table").status_code == 204
    assert evening.step == "end"
    evening.finish()
    evening.do("lobby", deals=1)
    assert names_at(evening) == ["Anaïs", "Chloé", "Dédé", "Élie"]


def test_one_who_has_left_the_table_comes_back_through_the_host(evening):
    evening.deal("lougawou resident resident resident resident")
    evening.phones[1].post(evening.link + "leave-table")
    take_seat(evening, evening.phones[1], "Ben")
    evening.enter("abandon")
    evening.do("lobby", deals=1)
    assert "Ben" in names_at(evening)


def test_twins_the_living_cannot_tell_that_one_of_the_dead_has_gone_home(stage):
    def night(evening, goes_home):
        publish(10)
        into_the_quiz(evening)
        for viewer in (0, 3):
            del evening.viewers[viewer], evening.pages[viewer]
            evening.seen[viewer] = []
        if goes_home:
            evening.phones[3].post(evening.link + "leave-table")
        evening.let_pass(20)
        evening.seen["latecomer"].append(evening.arrive().page(evening.link + "seats"))

    assert who_can_tell(stage, 7, night, True, False) == {"host"}


def test_whoever_takes_over_a_seat_leaves_no_spare_behind(evening):
    evening.deal("lougawou resident resident resident resident")
    phone = evening.join("Ben G")
    phone.post(evening.link + "seats", person=person(evening, "Ben").pk)
    assert "It joined as Ben G, and that name will go" in evening.host.page(evening.console)
    take_seat(evening, phone, "Ben")
    assert names_at(evening) == roster() == ["Anaïs", "Ben", "Chloé", "Dédé", "Élie"]
    assert 'id="card"' in phone.page(evening.link)


def test_a_latecomer_who_lends_their_phone_can_be_kept(evening):
    evening.deal("lougawou resident resident resident resident")
    take_seat(evening, evening.join("Zoé"), "Ben", keep_lender=1)
    assert person(evening, "Zoé").device == ""
