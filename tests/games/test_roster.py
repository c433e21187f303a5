"""A person is not a phone and not a seat, and a past game never changes hands."""

import json
import re

import pytest
from django.contrib.auth.models import User

from games.models import Regular, Season
from games.services import demos
from games.urls import regular_patterns
from tests.support.club import (
    come_back,
    games_on,
    names_at,
    person,
    regular_page,
    roster,
    standings,
    take_seat,
    win,
)
from tests.support.evening import Device, Evening
from tests.support.twins import who_can_tell

ONE_GAME = [("Ben", 1, 1), ("Chloé", 1, 1), ("Anaïs", 1, 0)]


@pytest.fixture
def first(stage):
    evening = Evening(stage, 3)
    evening.page = win(evening)
    return evening


def players_of(evening, page):
    [game] = json.loads(evening.host.page(page + "download"))["games"]
    return [seat["name"] for seat in game["seats"]]


def questions(evening):
    return re.findall(r'"same": "(\d+:\d+)"', evening.host.page(evening.console))


def test_a_phone_offers_its_name_again_and_the_games_add_up_across_tables(first):
    second, ben = Evening(first.stage), first.phones[1]
    assert 'name="name" value="Ben"><span><bdi>Ben</bdi> again?' in ben.page(second.link)
    for phone, name in zip(first.phones, ["anais", "Ben", "Chloé"], strict=True):
        come_back(second, phone, name)
    assert (names_at(second), questions(second)) == (["Anaïs", "Ben", "Chloé"], [])
    assert [win(second), first.page] == games_on(ben)
    assert standings(first.host) == [("Ben", 2, 2), ("Chloé", 2, 2), ("Anaïs", 2, 0)]


def test_a_phone_offers_no_name_at_another_hosts_table(first):
    elsewhere = Evening(first.stage, host="other")
    assert "Ben" not in first.phones[1].page(elsewhere.link)
    come_back(elsewhere, first.phones[1], "Ben")
    assert person(elsewhere, "Ben").regular != person(first, "Ben").regular
    assert questions(elsewhere) == []
    assert games_on(first.phones[1]) == [first.page]


def test_whoever_joins_on_a_players_phone_inherits_nothing(first):
    phone = first.phones[1]
    phone.post(first.link + "leave-table")
    come_back(first, phone, "Kevin")
    assert players_of(first, first.page) == ["Anaïs", "Ben", "Chloé"]
    assert standings(first.host) == ONE_GAME
    assert (games_on(phone), phone.get(first.page).status_code) == ([], 404)

    second = Evening(first.stage)
    assert re.findall("<bdi>(.*?)</bdi> again", phone.page(second.link)) == ["Kevin", "Ben"]
    come_back(second, phone, "Ben")
    assert games_on(phone) == [first.page]


@pytest.mark.parametrize("act", ["", "someone_else"])
def test_seating_someone_else_leaves_the_past_alone(first, act):
    first.do("people/rename", person=person(first, "Ben").pk, name="Nadia", act=act)
    assert names_at(first) == ["Anaïs", "Nadia", "Chloé"]
    assert standings(first.host) == ONE_GAME
    assert players_of(first, first.page) == ["Anaïs", "Ben", "Chloé"]
    assert [win(first)] == games_on(first.phones[1])


def test_a_substitute_gets_the_game_being_played_but_not_one_that_has_ended(first):
    ben = person(first, "Ben").pk
    first.deal("lougawou resident resident")
    first.do("people/rename", person=ben, name="Nadia", act="someone_else")
    first.enter("leaving", seat=0)
    first.finish()
    first.do("people/rename", person=ben, name="Omar", act="someone_else")
    assert players_of(first, f"/games/{first.loaded.table.game_id}/")[1] == "Nadia"
    assert "Nadia" in first.host.page(first.screen)
    assert "Omar" not in first.host.page(first.screen)


def test_a_corrected_spelling_reaches_every_game_and_open_screen(first):
    second = Evening(first.stage)
    come_back(second, first.phones[1], "Ben")
    screen = Device(first.stage).connect(second.screen)
    first.do("people/rename", person=person(first, "Ben").pk, name="Benn", act="spelling")
    assert players_of(first, first.page)[1] == "Benn"
    assert "Benn" in screen.shows("stage")
    assert roster() == ["Anaïs", "Benn", "Chloé"]


def test_quite_another_name_is_no_spelling_at_the_table_but_may_be_on_their_page(first):
    refused = first.send(
        "people/rename", person=person(first, "Ben").pk, name="Nadia", act="spelling"
    )
    assert "Nadia would get the games that Ben has played" in refused.text
    first.host.post(regular_page(first, "Ben") + "rename", name="Nadia")
    assert players_of(first, first.page)[1] == "Nadia"


def test_a_name_cannot_be_corrected_into_a_neighbours(first):
    page = first.host.post(regular_page(first, "Ben") + "rename", name="CHLOE").text
    assert "Another Chloé is at the table" in page
    assert 'value="CHLOE"' in page
    Regular.objects.filter(name="Ben").update(name="CHLOE")
    assert "is already at this table" in first.send("deal", deals=1).text


def test_a_known_name_on_a_new_phone_is_seated_and_gets_its_past_when_the_host_says_so(first):
    second = Evening(first.stage)
    phone, console = second.join("BEN"), second.host.connect(second.console)
    assert (names_at(second), games_on(phone)) == (["BEN"], [])
    assert "1 game, today" in console.shows("players")
    [same] = questions(second)
    for _tap in range(2):
        second.do("people/same", same=same)
    assert "as before?" not in console.shows("players")
    assert (names_at(second), games_on(phone)) == (["Ben"], [first.page])
    assert roster() == ["Anaïs", "Ben", "Chloé"]
    assert "<bdi>Ben</bdi> again?" in phone.page(Evening(first.stage).link)


def test_a_namesake_who_is_someone_else_is_never_suggested_again(first):
    second = Evening(first.stage)
    phone = second.join("Ben")
    assert "The same person twice?" in first.host.page("/host/regulars/")
    second.do("people/different", person=person(second, "Ben").pk)
    assert (questions(second), games_on(phone)) == ([], [])
    assert "The same person twice?" not in first.host.page("/host/regulars/")


def test_a_pasted_list_of_known_names_is_confirmed_in_one_tap(first):
    second = Evening(first.stage)
    second.do("people/add", names="anais, Ben, Zoé")
    pairs = re.findall(r'name="same" value="(.*?)"', second.host.page(second.console))
    second.do("people/same", same=pairs)
    assert roster() == ["Anaïs", "Ben", "Chloé", "Zoé"]


def test_a_typing_slip_corrected_into_a_known_name_is_asked_about(first):
    second = Evening(first.stage)
    second.join("Cloé")
    second.do("people/rename", person=person(second, "Cloé").pk, name="Chloé", act="spelling")
    assert len(questions(second)) == 1


def test_the_answer_merges_only_a_namesake(first):
    second = Evening(first.stage)
    second.join("Ben")
    pair = f"{person(second, 'Ben').pk}:{person(first, 'Chloé').regular_id}"
    assert second.send("people/same", same=pair).status_code == 409


def test_neither_a_known_name_nor_a_known_phone_opens_a_seat(first):
    second, ben = Evening(first.stage, 1), first.phones[1]
    for name in ("Ben", "Chloé"):
        second.do("people/regular", regular=person(first, name).regular_id)
    second.deal("resident lougawou resident")
    assert f'name="person" value="{person(second, "Ben").pk}"' in ben.page(second.link)
    assert "Ben is already at this table" in ben.post(second.link, name="Ben").text
    assert ben.connect(second.link).gone
    take_seat(second, ben, "Ben")
    assert 'id="card"' in ben.page(second.link)


def test_a_lent_phone_keeps_its_owners_games_and_gets_none_of_the_borrowers(first):
    second = Evening(first.stage)
    for phone, name in zip(first.phones, names_at(first), strict=True):
        come_back(second, phone, name)
    lender = second.join("Zoé")
    together = win(second)
    second.deal("lougawou resident resident resident")
    take_seat(second, lender, "Ben")
    second.enter("leaving", seat=0)
    second.finish()
    on_loan = f"/games/{second.loaded.table.game_id}/"
    assert games_on(lender) == [on_loan, together]
    assert games_on(first.phones[1]) == [on_loan, together, first.page]
    assert "Ben" not in lender.page(Evening(first.stage).link)


def test_a_borrowed_phone_can_reread_only_what_was_played_on_it(first):
    borrowed = first.arrive()
    take_seat(first, borrowed, "Ben")
    assert [win(first)] == games_on(borrowed)


def test_the_first_phone_of_someone_whom_the_host_typed_in_is_their_own(first):
    first.do("people/add", names="Zoé")
    take_seat(first, phone := first.arrive(), "Zoé")
    assert "<bdi>Zoé</bdi> again?" in phone.page(Evening(first.stage).link)


def test_a_forgotten_phone_offers_no_name_and_lists_no_game(first):
    first.host.post(regular_page(first, "Ben") + "forget-phones")
    assert games_on(first.phones[1]) == []
    assert "Ben" not in first.phones[1].page(Evening(first.stage).link)


def test_practice_players_and_those_who_never_played_stay_off_the_roster(first):
    first.stage.call(demos.play_demos, User.objects.get(), 1)
    rehearsal = first.host.post("/host/rehearsal/").url
    ben = person(first, "Ben").regular_id
    assert first.host.post(rehearsal + "people/regular", regular=ben).status_code == 409
    first.join("Zoé").post(first.link + "leave-table")
    assert roster() == ["Anaïs", "Ben", "Chloé"]
    assert standings(first.host) == standings(first.host, tonight=1) == ONE_GAME


SEARCHES = {
    "Eloise": ["Éloïse-Marguerite"],
    "MARG": ["Éloïse-Marguerite"],
    "jean pierre": ["Jean-Pierre"],
    "ngolo": ["N’Golo"],
    "laetitia": ["Lætitia"],
    "月": ["美月"],
    "_": [],
    "%": [],
}


def test_search_finds_part_of_a_name_in_the_roster_the_lobby_and_the_history(stage):
    evening = Evening(stage)
    evening.do("people/add", names="Éloïse-Marguerite, Jean-Pierre, N’Golo, Lætitia, 美月")
    page = win(evening)
    for typed, found in SEARCHES.items():
        for path in ("/host/regulars/", evening.console + "people/regulars"):
            assert re.findall("<bdi>(.*?)</bdi>", evening.host.page(path, name=typed)) == found
        assert (page in evening.host.page("/host/", player=typed)) == bool(found)
    assert evening.host.get("/host/regulars/", name="\0" + "a" * 5000).status_code == 200


def test_no_host_can_see_or_touch_anothers_roster(first):
    stage, game = first.stage, first.page.split("/")[2]
    first.host.post("/host/seasons/", name="Hiver", first_day="2020-01-01")
    ben, season = person(first, "Ben").regular_id, Season.objects.get().pk
    routes = [str(route.pattern).replace("<int:game_id>", game) for route in regular_patterns]
    paths = [f"/host/regulars/{ben}/{route}" for route in routes]
    paths += [f"/host/seasons/{season}/", f"/host/seasons/{season}/delete"]
    theirs = Evening(stage, 4, host="other")
    own, their_game = person(theirs, "Ben"), win(theirs).split("/")[2]
    fields = {"name": "X", "other": own.regular_id, "named_as": ben, "first_day": "2020-01-01"}
    owner = stage.signed_in(User.objects.create_superuser("owner"))
    for device in (theirs.host, owner, Device(stage), first.phones[1]):
        for path in paths:
            for answer in (device.get(path, **fields), device.post(path, **fields)):
                assert answer.status_code in (302, 404, 405), path
                assert answer.headers.get("Location", "/accounts/").startswith("/accounts/"), path

    home = f"/host/regulars/{own.regular_id}/"
    for route in ("merge", "apart", f"games/{their_game}", "erase"):
        theirs.host.post(home + route, other=ben, named_as=ben, to=ben)
    assert theirs.send("people/regular", regular=ben).status_code == 409
    for query in ({"season": season}, {"table": first.id}):
        for path in ("/host/standings/", "/host/standings.csv"):
            assert theirs.host.get(path, **query).status_code == 404
    assert "Ben" not in theirs.host.page("/host/regulars/")
    assert standings(first.host, season=season) == ONE_GAME
    assert not Regular.objects.get(pk=ben).distinct_from.exists()


def test_twins_only_the_host_can_tell_who_is_on_the_roster(stage):
    def evening_with(evening, known):
        Evening(evening.stage).do("people/add", names=known)
        evening.deal("lougawou resident resident")
        evening.enter("abandon")
        evening.do("lobby", deals=1)
        stranger = evening.arrive()
        evening.seen["stranger"] = [stranger.page(evening.link + path) for path in ("", "seats")]

    assert who_can_tell(stage, 3, evening_with, "Zoé", "Yann") == {"host"}
