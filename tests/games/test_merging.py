"""Merging two entries of a roster, and moving a game from one to another."""

import pytest

from games.models import Regular
from tests.support.club import games_on, names_at, person, regular_page, roster, standings, win
from tests.support.evening import Evening


@pytest.fixture
def club(stage):
    """Ben has played at one table, and as Benji at another."""
    first, second = Evening(stage, 3), Evening(stage)
    second.do("people/add", names="Xan, Yann")
    second.benji = second.join("Benji")
    first.page, second.page = win(first), win(second)
    return first, second


def test_a_merge_is_previewed_and_then_joins_the_games_and_the_phones(club):
    first, second = club
    ben, benji = person(first, "Ben").regular_id, person(second, "Benji").regular_id
    path, before = f"/host/regulars/{benji}/merge", standings(first.host)
    assert "one regular: <strong>2 games, 2 wins" in first.host.page(path, other=ben)
    assert standings(first.host) == before
    for _tap in range(2):
        assert first.host.post(path, other=ben, named_as=benji).url == f"/host/regulars/{ben}/"
    assert standings(first.host)[0] == ("Benji", 2, 2)
    assert "Ben" not in roster()
    assert names_at(first)[1] == "Benji"
    assert games_on(second.benji) == games_on(first.phones[1]) == [second.page, first.page]


def test_two_who_sat_in_one_game_cannot_be_merged(club):
    first, _second = club
    path, chloe = regular_page(first, "Ben") + "merge", person(first, "Chloé").regular_id
    assert "Merge them" not in first.host.page(path, other=chloe)
    assert "not one person" in first.host.post(path, other=chloe, named_as=chloe).text
    assert len(roster()) == 6


def test_a_merge_leaves_one_place_at_a_table_and_gives_no_phone_a_card(club):
    first, _second = club
    first.deal("resident lougawou resident")
    phone, ben = first.join("Ben G"), person(first, "Ben").regular_id
    first.host.post(regular_page(first, "Ben G") + "merge", other=ben, named_as=ben)
    assert names_at(first) == ["Anaïs", "Ben", "Chloé"]
    assert phone.connect(first.link).gone
    assert 'id="card"' in first.phones[1].page(first.link)


def test_a_merge_with_nobody_chosen_says_so(club):
    first, _second = club
    for other in ([], "x", 10**30):
        answer = first.host.get(regular_page(first, "Ben") + "merge", other=other)
        assert "Choose at least one" in first.host.page(answer.url)


def test_two_names_on_one_phone_are_suggested_until_told_apart(club):
    first, second = club
    first.phones[1].post(second.link, name="Kevin")
    home, ben = regular_page(second, "Kevin"), person(first, "Ben").regular_id
    assert f"{home}merge?other={ben}" in first.host.page("/host/regulars/")
    first.host.post(home + "apart", other=ben)
    assert "The same person twice?" not in first.host.page("/host/regulars/")


def test_three_namesakes_are_told_apart_in_one_tap(stage):
    tables = [Evening(stage) for _table in range(3)]
    for table in tables:
        table.do("people/add", names="Emma")
    host, others = tables[0].host, [person(table, "Emma").regular_id for table in tables[1:]]
    assert "The same person twice?" in host.page("/host/regulars/")
    host.post(regular_page(tables[0], "Emma") + "apart", other=others)
    assert "The same person twice?" not in host.page("/host/regulars/")


def test_a_game_moves_to_another_regular_with_its_win(club):
    first, second = club
    path = regular_page(second, "Benji") + second.page[1:-1]
    assert "Xan" not in first.host.page(path)
    standings(first.host)
    for _tap in range(2):
        assert first.host.post(path, to=person(first, "Anaïs").regular_id).status_code == 302
    rows = standings(first.host)
    assert rows[0] == ("Anaïs", 2, 1)
    assert "Benji" not in str(rows) + first.host.page(second.page)
    assert (games_on(second.benji), games_on(first.phones[0])) == ([], [second.page, first.page])


def test_a_game_is_split_off_to_a_namesake_who_is_someone_else(club):
    first, _second = club
    path = regular_page(first, "Ben") + first.page[1:-1]
    assert "see and say" in first.host.post(path, name=" ").text
    answer = first.host.post(path, name="Ben")
    assert answer.url == f"/host/regulars/{Regular.objects.latest('pk').pk}/"
    assert first.page in first.host.page(answer.url)
    assert first.page not in first.host.page(regular_page(first, "Ben"))
    assert "The same person twice?" not in first.host.page("/host/regulars/")


def test_a_game_cannot_move_to_someone_who_sat_in_it_nor_before_it_ends(club):
    first, second = club
    home = regular_page(first, "Ben")
    refused = first.host.post(home + first.page[1:-1], to=person(first, "Chloé").regular_id)
    assert "Chloé has a seat in this game" in refused.text
    first.deal("lougawou resident resident")
    running = f"{home}games/{first.loaded.table.game_id}"
    assert first.host.post(running, to=person(second, "Xan").regular_id).status_code == 404
