"""A host writes a card, and a table plays it."""

import json
from html import escape

import pytest

from games.models import Game, OwnCard
from games.services import own_cards
from tests.support.evening import Device, Evening
from tests.support.own_cards import SPY, write_card
from tests.support.twins import who_can_tell

HOSTILE = {
    "name": '<i>"Spy"</i> {{7}} %s',
    "rule": "<script>alert(1)</script> 100% {% x %} %(who)s",
    "line": "</p><b>Wake & point</b> %d",
}
DECK = "lougawou own_town_1 resident resident resident"


@pytest.fixture
def evening(stage):
    return Evening(stage, 5)


def play_a_night(evening):
    evening.deal(DECK)
    evening.choose("hunt", "pack", 4)
    evening.choose("own_1", "choose", 0, 2)


def end(evening):
    evening.go_on_until("open_debate")
    evening.condemn(0)
    evening.finish()
    return f"/games/{Game.objects.get().pk}/"


def test_its_text_stays_text_on_every_screen_in_the_history_and_in_the_export(evening):
    assert write_card(evening, **HOSTILE).url == evening.console
    host, phone, tv = evening.host, evening.phones[1], Device(evening.stage)
    pages = {path: host.page(path) for path in (evening.console, "/host/decks/")}
    pages["print"] = host.page(evening.console + "print")
    evening.deal(DECK)
    pages["phone"], pages["tv"] = phone.page(evening.link), tv.page(evening.screen)
    evening.choose("hunt", "pack", 4)
    pages["call"] = host.page(evening.console)
    evening.choose("own_1", "choose", 0, 2)
    pages["log"] = host.page(evening.console + "log")
    game = end(evening)
    pages["history"] = phone.page(game)
    pages["regular"] = host.page(f"/host/regulars/{evening.loaded.people[1].regular_id}/")
    for name, page in pages.items():
        assert escape(HOSTILE["name"]) in page, name
        assert not any(text in page for text in HOSTILE.values()), name
    assert escape(HOSTILE["line"]) in pages["call"]
    assert all(escape(HOSTILE["rule"]) in pages[name] for name in ("phone", "print", "history"))
    [exported] = json.loads(host.get(game + "download").getvalue())["games"]
    assert exported["own_cards"] == [{"card": "own_town_1"} | SPY | HOSTILE]
    assert exported["seats"][1]["card"] == "own_town_1"


@pytest.mark.parametrize(("field", "limit"), [("name", 30), ("rule", 300), ("line", 120)])
def test_a_text_over_its_limit_is_refused_with_nothing_lost(evening, field, limit):
    typed = "é" * limit + "!"
    page = write_card(evening, **{field: typed}).text
    assert f"That is {limit + 1} characters long, and the limit is {limit}." in page
    assert all(text in page for text in (SPY | {field: typed}).values() if " " in str(text))
    assert typed in page
    assert 'value="key" aria-label="Key" checked' in page
    assert "maxlength" not in page
    assert not OwnCard.objects.exists()
    assert write_card(evening, **{field: typed[:-1]}).status_code == 302


def test_line_breaks_and_stray_characters_count_as_a_reader_would_count_them(evening):
    write_card(evening, name=" \0Spy\u200b ", rule="\r\n".join(["e\u0301" * 9] * 30))
    card = OwnCard.objects.get()
    assert (card.name, card.rule) == ("Spy", " ".join(["é" * 9] * 30))


@pytest.mark.parametrize(
    "wrong",
    [{"name": " "}, {"faction": "alone"}, {"emblem": "../x"}, {"line": ""}, {"points": 3}],
    ids=str,
)
def test_a_wrong_field_is_explained(evening, wrong):
    assert "errorlist" in write_card(evening, **wrong).text
    assert not OwnCard.objects.exists()


def test_a_game_keeps_its_copy_and_the_lobby_follows_an_edit(evening):
    write_card(evening)
    card, phone = OwnCard.objects.get(), evening.phones[0].connect(evening.link)
    write_card(evening, f"write-card/{card.pk}", name="Snoop")
    assert "Snoop" in phone.shows("rules")
    play_a_night(evening)
    evening.host.post(f"/host/cards/{card.pk}/", **SPY | {"name": "Mole", "faction": "pack"})
    assert "Snoop" in phone.shows("rules")
    game = end(evening)
    for _twice in range(2):
        assert evening.host.post(f"/host/cards/{card.pk}/delete").url == "/host/decks/"
    assert "Snoop" in evening.host.page(game)
    evening.do("rematch", deals=1)
    assert evening.loaded.game.settings.own_cards == ()


def test_a_deck_holds_four_and_the_same_form_twice_makes_one(evening):
    for name in ("A", "A", "B", "C", "D"):
        write_card(evening, name=name)
    evening.join("Zoé")
    assert write_card(evening, name="E").url == "/host/decks/"
    assert "holds 4 of a host’s own cards at most" in evening.host.page("/host/decks/")
    first, *_, fifth = cards = list(OwnCard.objects.all())
    assert len(cards) == 5
    evening.do("own-card", card=first.pk, wanted=0)
    evening.do("own-card", card=fifth.pk, wanted=1)
    assert [text.name for text in evening.loaded.words.own_cards] == ["B", "C", "D", "E"]


def test_a_host_keeps_only_so_many(evening, monkeypatch):
    monkeypatch.setattr(own_cards, "MOST_KEPT", 1)
    write_card(evening)
    page = write_card(evening, name="Second").text
    assert "Delete one first" in page
    assert 'value="Second"' in page


def test_another_host_can_neither_see_nor_use_it(evening):
    write_card(evening)
    card, other = OwnCard.objects.get().pk, Evening(evening.stage, host="other")
    assert "Spy" not in other.host.page("/host/decks/") + other.host.page(other.console)
    assert other.send("own-card", card=card, wanted=1).status_code == 409
    for path in (f"/host/cards/{card}/", f"/host/cards/{card}/delete"):
        assert other.host.post(path, **SPY).status_code == 404
    assert other.host.post(evening.console + "write-card", **SPY).status_code == 404


def test_it_can_be_dealt_from_a_real_deck(evening):
    write_card(evening)
    evening.do("option", key="dealing", value=1)
    assert '<option value="own_town_1">Spy</option>' in evening.host.page(evening.console)
    loaded = evening.loaded
    held = zip(loaded.people, loaded.next_game.deck, strict=True)
    evening.do("deal", deals=0, **{f"holder-{person.pk}": card for person, card in held})
    assert "own_town_1" in evening.loaded.game.dealt


def test_twins_who_holds_it_and_what_it_chose(stage):
    def play(evening, secret):
        cards, chosen = secret
        write_card(evening)
        evening.deal(f"lougawou {cards} resident resident")
        evening.choose("hunt", "pack", 4)
        evening.choose("own_1", "choose", 0, chosen)

    one, other = ("own_town_1 resident", 3), ("resident own_town_1", 4)
    assert who_can_tell(stage, 5, play, one, other) == {1, 2, "host"}
