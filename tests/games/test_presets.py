"""Presets: shipped, saved, and given from one host to another."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.models import OwnCard, Preset
from games.tables.presets import SHIPPED
from tests.support.evening import Evening
from tests.support.own_cards import SPY, write_card

FILE = {
    "lougawou_preset": 1,
    "name": "Chez Zoé",
    "rules": "lougawou",
    "players": 8,
    "cards": {"lougawou": 2, "beke": 1},
    "settings": {"tie_spares": 1},
    "own_cards": [SPY],
}


@pytest.fixture
def evening(stage):
    return Evening(stage, 8)


def chosen(evening):
    page = evening.host.page(evening.console)
    return re.findall(r'id="preset-(\w*)"[^>]*aria-pressed="true"', page)


def upload(host, content):
    content = json.dumps(content).encode() if isinstance(content, dict) else content
    assert (
        host.post("/host/presets/", file=SimpleUploadedFile("a.json", content)).status_code == 302
    )
    return re.search('role="status">(.*)</p>', host.page("/host/decks/"))[1]


def save_one(evening, name="Chez Zoé"):
    evening.do("card", card="beke", count=1)
    evening.do("option", key="tie_spares", value=1)
    evening.do("option", key="debate_seconds", value=60)
    write_card(evening)
    assert evening.send("save-preset", name=name, players=8).status_code == 200
    return Preset.objects.last()


def test_a_new_table_plays_the_game_as_written(evening):
    assert chosen(evening) == [""]
    assert evening.loaded.next_game.settings == evening.loaded.rules.default_settings


@pytest.mark.parametrize("rules", SHIPPED)
def test_each_shipped_one_can_be_dealt_and_the_game_as_written_comes_back(evening, rules):
    evening.do("rules", rules=rules)
    evening.do("option", key="dealing", value=3)
    as_written = evening.loaded.next_game
    for key, preset in SHIPPED[rules].items():
        evening.do("preset", preset=key)
        evening.do("option", key="dealing", value=3)
        assert chosen(evening) == [key]
        evening.do("deal", deals=evening.loaded.table.deals)
        options = evening.loaded.game.options
        assert options.items() >= (preset.settings | {"dealing": 3}).items()
        evening.do("lobby", deals=evening.loaded.table.deals)
    evening.do("preset", preset="")
    now = evening.loaded.next_game
    assert (now.deck, now.settings, chosen(evening)) == (as_written.deck, as_written.settings, [""])


def test_one_games_house_rules_are_not_turned_on_in_the_other(evening):
    evening.do("rules", rules="werewolves")
    for key in ("hidden_cards", "dead_watch"):
        evening.do("option", key=key, value=1)
    evening.do("rules", rules="lougawou")
    assert evening.loaded.words.house_rules == ()
    evening.do("rules", rules="werewolves")
    assert evening.loaded.words.house_rules == ("hidden_cards",)


def test_a_saved_one_sets_another_table_and_follows_its_players_until_a_card_is_changed(evening):
    preset, first = save_one(evening), evening.loaded.next_game
    assert chosen(evening) == [str(preset.pk)]
    later = Evening(evening.stage, 4)
    later.do("preset", preset=preset.pk)
    assert later.loaded.next_game.deck == ["lougawou", "manman_dlo", "dokte_fey", "own_town_1"]
    later.do("people/add", names="A,B,C,D")
    game = later.loaded.next_game
    assert (game.deck, game.settings) == (first.deck, first.settings)
    later.do("people/add", names="E,F,G,H,I,J,K,L,M,N")
    assert later.loaded.next_game.picks["lougawou"] == 3
    later.do("card", card="ti_fi", count=1)
    later.do("people/add", names="O,P,Q,R,S,T,U,V,W,X")
    assert (later.loaded.next_game.picks["lougawou"], chosen(later)) == (3, [])


def test_a_host_can_prepare_one_before_anyone_has_come(stage):
    evening = Evening(stage)
    evening.do("card", card="lougawou", count=3)
    assert "one town card" in evening.send("save-preset", name="Big", players=3).text
    assert "for how many players" in evening.send("save-preset", name="Big").text
    assert not Preset.objects.exists()
    assert evening.send("save-preset", name="Big", players=14).status_code == 200
    assert (Preset.objects.get().picks["lougawou"], Preset.objects.get().players) == (3, 14)


def test_one_that_is_changed_before_anyone_has_come_stays_whole_and_still_adapts(stage):
    evening = Evening(stage)
    evening.do("preset", preset="everything")
    evening.do("card", card="tanbouye", count=0)
    write_card(evening)
    evening.do("people/add", names=",".join(f"Guest {n}" for n in range(24)))
    picks = evening.loaded.next_game.picks
    assert picks.keys() == evening.loaded.rules.cards.keys() - {"tanbouye", "resident"} | {
        "own_town_1"
    }
    assert picks["lougawou"] == 2


def test_it_can_be_dealt_and_given_away_after_its_only_pack_card_has_changed_sides(evening):
    upload(evening.host, FILE | {"cards": {"beke": 1}, "own_cards": [SPY | {"faction": "pack"}]})
    preset = Preset.objects.get()
    write_card(evening, f"write-card/{OwnCard.objects.get().pk}", faction="town")
    evening.do("preset", preset=preset.pk)
    assert evening.loaded.next_game.deck[:3] == ["lougawou", "beke", "own_town_1"]
    content = evening.host.get(f"/host/presets/{preset.pk}/download").getvalue()
    assert "is among your presets" in upload(evening.stage.host("other"), content)


def test_a_console_that_is_only_lent_replaces_none(evening):
    save_one(evening)
    phone = evening.arrive()
    link = re.search(r"/move/\d+/[\w-]+/", evening.send("handover").text)[0]
    phone.get(link)
    phone.post(link)
    assert phone.post(evening.console + "suggest").status_code == 204
    assert phone.post(evening.console + "save-preset", name="Chez Zoé").status_code == 200
    assert [each.name for each in Preset.objects.all()] == ["Chez Zoé", "Chez Zoé (2)"]


def test_saving_under_the_same_name_replaces_it_and_a_bad_name_is_refused(evening):
    save_one(evening)
    evening.do("suggest")
    evening.send("save-preset", name="CHEZ ZOE")
    preset = Preset.objects.get()
    assert (preset.name, preset.picks, preset.own_cards.count()) == ("CHEZ ZOE", None, 0)
    assert "limit is 40" in evening.send("save-preset", name="x" * 41).text
    assert evening.send("save-preset", name=" ").status_code == 409


def test_it_travels_to_another_host_with_its_own_cards(evening):
    preset = save_one(evening, 'Zoé’s "<b>"\r\n/..')
    download = evening.host.get(f"/host/presets/{preset.pk}/download")
    assert download["Content-Disposition"] == "attachment; filename*=utf-8''zo%C3%A9s-b.json"
    content, other = download.getvalue(), Evening(evening.stage, 8, host="other")
    assert other.host.get(f"/host/presets/{preset.pk}/download").status_code == 404
    assert other.host.post(f"/host/presets/{preset.pk}/delete").status_code == 404
    assert other.send("preset", preset=preset.pk).status_code == 409
    for _twice in range(2):
        assert "&quot;&lt;b&gt;&quot; /..” is among your presets" in upload(other.host, content)
    theirs = Preset.objects.get(host__username="other")
    other.do("preset", preset=theirs.pk)
    ours, game = evening.loaded.next_game, other.loaded.next_game
    assert (game.deck, game.settings) == (ours.deck, ours.settings)
    assert other.host.get(f"/host/presets/{theirs.pk}/download").getvalue() == content


def test_another_of_the_same_name_replaces_nothing_and_deleting_keeps_its_cards(evening):
    upload(evening.host, FILE)
    assert "Chez Zoé (2)" in upload(evening.host, FILE | {"players": 9})
    assert (Preset.objects.count(), OwnCard.objects.count()) == (2, 1)
    for preset in list(Preset.objects.all()) * 2:
        assert evening.host.post(f"/host/presets/{preset.pk}/delete").status_code == 302
    assert (Preset.objects.count(), OwnCard.objects.count()) == (0, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_an_editor_saves_it_is_the_same_preset(evening, encoding):
    upload(evening.host, FILE)
    text = json.dumps(FILE | {"rules": " lougawou "}, ensure_ascii=False, indent="\t").replace(
        "\n", "\r\n"
    )
    assert "“Chez Zoé” is among" in upload(evening.host, text.encode(encoding))
    assert Preset.objects.count() == 1


FAULTY = [
    (b"", "not a preset"),
    (b"name,rule\n", "not a preset"),
    (b"\x89PNG\r\n\x1a\n", "not a preset"),
    (b"[1]", "not a preset"),
    (b"[" * 50_000, "not a preset"),
    (b'{"format": 1, "games": []}', "not a preset"),
    (json.dumps(FILE, indent=1).encode()[:-40], "cut short, at line"),
    (json.dumps(FILE, ensure_ascii=False).encode("cp1252"), "not saved as UTF-8"),
    (b" " * 300_000, "the limit is 64 kB"),
    (FILE | {"lougawou_preset": 2}, "newer Lougawou"),
    (FILE | {"rules": "chess"}, "not here: “chess”"),
    (FILE | {"rules": ["lougawou"]}, "“rules” is missing or has a wrong value"),
    (FILE | {"name": "\0\ud800"}, "The preset’s name"),
    (FILE | {"players": None}, "“players”"),
    (FILE | {"players": 10**30}, "50 players at most"),
    (FILE | {"players": -1}, "3 players at least"),
    (FILE | {"players": 3}, "1 card more"),
    (FILE | {"cards": {"seer": 1}}, "no card “seer”"),
    (FILE | {"cards": {"own_pack_1": 1}}, "no card “own_pack_1”"),
    (FILE | {"cards": {"lougawou": 1.5}}, "“lougawou” is missing"),
    (FILE | {"cards": {"beke": 1}}, "one pack card"),
    (FILE | {"cards": {"lougawou": 1, "beke": 2}}, "only once"),
    (FILE | {"settings": {"pointing_vote": 1}}, "no setting “pointing_vote”"),
    (FILE | {"settings": {"tie_spares": 2}}, "“tie_spares” is missing"),
    (FILE | {"own_cards": [SPY | {"name": name} for name in "ABCDE"]}, "4 of a host’s own"),
    (FILE | {"own_cards": [SPY, SPY]}, "Own card 2 repeats"),
    (FILE | {"own_cards": ["Spy"]}, "“own_cards”"),
    (FILE | {"own_cards": [SPY | {"name": ["Spy"]}]}, "“own_cards”"),
    (FILE | {"own_cards": [SPY | {"rule": "x" * 301}]}, "Own card 1, “Its rule”: That is 301"),
    (FILE | {"own_cards": [SPY | {"emblem": "\ud800"}]}, "Own card 1, “Emblem”"),
]


def test_a_faulty_file_is_refused_with_its_cause_and_adds_nothing(stage):
    host = stage.host()
    for content, cause in FAULTY:
        message = upload(host, content)
        assert cause in message
        assert message.endswith("Nothing was added.")
    host.post("/host/presets/")
    assert "Choose a file first." in host.page("/host/decks/")
    assert not Preset.objects.exists()
    assert not OwnCard.objects.exists()
