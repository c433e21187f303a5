"""An erased name is nowhere, and never comes back."""

import json
import re

import pytest
from django.apps import apps
from django.core import serializers

from games.models import Game, Table
from games.tables.mentions import without
from tests.support.club import come_back, games_on, names_at, person, regular_page, standings, win
from tests.support.evening import Device, Evening

TEXTS = [
    ("Jean", "Saw through Jean-Pierre and JEAN", "Saw through Jean-Pierre and X"),
    ("Pierre", "Jean-Pierre, Pierre, Pierrette", "Jean-Pierre, X, Pierrette"),
    ("Jean", "Jean Paul et Jean", "Jean Paul et X"),
    ("Chloé", "Chloe, CHLOÉ et Chloe\u0301.", "X, X et X."),
    ("Chloe", "l’ami de Chloé", "l’ami de X"),
    ("Emma", "Emma’s aunt, la sœur d'Emma, Emmanuel", "X’s aunt, la sœur d'X, Emmanuel"),
    ("Jean-Pierre", "jean pierre, Jean‑Pierre, Jean", "X, X, Jean"),
    ("N’Golo", "N'golo ou Ngolo", "X ou X"),
    ("Lætitia", "Laetitia - bravo", "X - bravo"),
    ("Léa", "le a, aléa, Léa—bravo", "le a, aléa, X—bravo"),
    ("美月", "美月さんの勝ち", "Xさんの勝ち"),
    ("🐺", "Bravo🐺", "BravoX"),
    ("a+b", "aab a+b", "aab X"),
]


@pytest.mark.parametrize(("name", "text", "expected"), TEXTS)
def test_a_name_is_struck_from_a_text_and_no_other_is_harmed(name, text, expected):
    assert without(text, [name], "X", spared=["Jean Paul"]) == expected


@pytest.fixture
def evening(stage):
    evening = Evening(stage, 3)
    evening.page = win(evening)
    return evening


def all_that_is_stored():
    rows = [
        row for model in apps.get_app_config("games").get_models() for row in model.objects.all()
    ]
    return json.dumps(json.loads(serializers.serialize("json", rows)), ensure_ascii=False)


@pytest.mark.parametrize("where", ["their page", "a table"])
def test_it_covers_every_table_phone_spelling_and_text(evening, where):
    host, second = evening.host, Evening(evening.stage, 2)
    second.join("CHLOE")
    later = win(second, clear=False)
    rehearsal = host.post("/host/rehearsal/").url
    host.post(rehearsal + "people/add", names="chloé")
    host.post(evening.page + "award", seat=0, text="Fooled chloe, Cloclo and Marie-Chloé")
    for name in ("Cloclo", "Chloé"):
        home = f"/host/regulars/{evening.loaded.people[2].regular_id}/"
        host.post(home + "rename", name=name)
    host.post("/host/seasons/", name="L’année de Chloé", first_day="2020-01-01")
    host.post(evening.page + "share")
    Table.objects.filter(pk=second.id).update(name="Chloe’s birthday")
    screen = Device(evening.stage).connect(second.screen)

    for _tap in range(2):
        if where == "a table":
            evening.send("erase", person=evening.loaded.people[2].pk)
        else:
            ticked = re.findall(r'value="(\d+)" checked', host.get(home + "erase").text)
            assert host.post(home + "erase", other=ticked).url == "/host/regulars/"

    link = f"/shared/{Game.objects.exclude(share_token='').get().share_token}/"
    paths = [link, later, later + "download", "/host/", "/host/regulars/", "/host/standings/"]
    paths += ["/host/standings.csv", second.console, second.console + "standings", rehearsal]
    shown = "".join(host.page(path) for path in paths) + screen.shows()
    assert "Fooled Player 1, Player 1 and Marie-Chloé" in shown
    everything = (shown + all_that_is_stored()).replace("Marie-Chloé", "")
    assert re.findall("chlo[eé]|cloclo", everything, re.IGNORECASE) == []
    assert ("Player 1", 1, 1) in standings(host)


def test_the_name_does_not_come_back_with_the_player(evening):
    phone, chloe = evening.phones[2], person(evening, "Chloé")
    evening.send("erase", person=chloe.pk)
    assert (
        evening.send("people/rename", person=chloe.pk, name="Chloé", act="spelling").status_code
        == 409
    )
    phone.post(evening.link + "leave-table")
    assert "again?" not in phone.page(evening.link)
    come_back(evening, phone, "Chloé")
    assert names_at(evening)[-1] == "Chloé"
    assert "Chloé" not in evening.host.page(evening.page)
    assert games_on(phone) == []
    home = f"/host/regulars/{chloe.regular_id}/"
    assert evening.host.post(home + "rename", name="Chloé").status_code == 404
    evening.host.post(home + evening.page[1:-1], name="Chloé")
    merge = {"other": chloe.regular_id, "named_as": person(evening, "Chloé").regular_id}
    evening.host.post(regular_page(evening, "Chloé") + "merge", **merge)
    assert "Chloé" not in evening.host.page(evening.page)


def test_renaming_an_erased_place_seats_someone_else(evening):
    chloe = person(evening, "Chloé").pk
    evening.send("erase", person=chloe)
    evening.do("people/rename", person=chloe, name="Chloé")
    assert "Chloé" not in evening.host.page(evening.page)


def test_a_player_erased_during_a_game_plays_it_to_its_end(evening):
    evening.deal("lougawou resident resident")
    evening.send("erase", person=person(evening, "Chloé").pk)
    assert 'id="card"' in evening.phones[2].page(evening.link)
    evening.enter("abandon")
    assert "Player 1" in evening.phones[2].page(f"/games/{evening.loaded.table.game_id}/")


def test_a_namesake_who_is_someone_else_and_another_hosts_keep_their_name(evening):
    second, elsewhere = Evening(evening.stage, 3), Evening(evening.stage, 3, host="other")
    second.do("people/different", person=person(second, "Ben").pk)
    for table in (evening, second, elsewhere):
        table.page = win(table)
        table.host.post(table.page + "award", seat=0, text="Fooled Ben")
    evening.send("erase", person=person(evening, "Ben").pk)
    assert "Fooled Player 1" in evening.host.page(evening.page)
    for table in (second, elsewhere):
        assert "Fooled Ben" in table.host.page(table.page)
        assert "Ben" in names_at(table)


def test_the_page_says_what_it_cannot_reach(evening):
    for path in (regular_page(evening, "Ben") + "erase", evening.console + "standings"):
        page = evening.host.page(path)
        assert ("backups" in page, "files already downloaded" in page) == (True, True)
