"""The house rules on the screens."""

import json

import pytest

from games import engine
from games.models import Game
from games.wording import Words
from tests.support.evening import Device, Evening
from tests.support.twins import who_can_tell


def turn_on(evening, *keys):
    for key in keys:
        evening.do("option", key=key, value=1)


@pytest.mark.parametrize("rules", engine.RULE_SETS.values(), ids=engine.RULE_SETS)
def test_they_are_on_every_screen_and_in_the_history(stage, rules):
    evening, words = Evening(stage, 5), Words(rules.key)
    evening.do("rules", rules=rules.key)
    keys = [setting.key for setting in rules.settings if setting.is_house_rule]
    sentences = [words.term(f"house.{key}") for key in keys]
    phone = evening.phones[0].connect(evening.link)
    console, tv = evening.host.connect(evening.console), Device(stage).connect(evening.screen)
    assert all(each in console.shows("setup") for each in sentences)
    assert "House rules" not in phone.shows("rules") + console.shows("rules") + tv.shows("stage")

    def shown_everywhere():
        lists = (phone.shows("rules"), console.shows("rules"))
        return all(each in shown for each in sentences for shown in lists) and all(
            words.term(f"setting.{key}") in tv.shows("stage") for key in keys
        )

    turn_on(evening, *keys)
    assert shown_everywhere()
    evening.do("deal", deals=0)
    assert shown_everywhere()
    evening.go_on_until("hunt" if rules.key == "lougawou" else "devour")
    evening.enter("abandon")
    game = f"/games/{Game.objects.get().pk}/"
    page = evening.phones[0].page(game)
    assert all(each in page for each in sentences)
    assert (
        json.loads(evening.host.get(game + "download").getvalue())["games"][0]["house_rules"]
        == keys
    )


def test_a_host_can_show_a_faction_to_a_manman_dlo_who_has_no_phone(stage):
    evening = Evening(stage)
    evening.do("people/add", names="Ana,Ben,Cy,Dee")
    turn_on(evening, "faction_look")
    evening.deal("diablesse manman_dlo resident resident")
    evening.choose("look", "look", 0)
    shown = 'shown-faction" data-faction="pack">The pack<'
    page = evening.host.page(evening.console)
    assert shown in page
    assert "I show you their faction." in page
    assert shown in evening.send("show", seat=1).text


@pytest.mark.parametrize("card", ["lougawou", "tanbouye"])
def test_twins_hidden_cards(stage, card):
    def play(evening, cards):
        turn_on(evening, "hidden_cards")
        evening.deal(f"lougawou {cards} resident resident resident")
        evening.choose("hunt", "pack", 5)
        evening.condemn(1)
        evening.look()
        evening.let_pass(45)
        evening.go_on_until("hunt")

    entitled = {1, 2, "host", *[0] * (card == "lougawou")}
    assert who_can_tell(stage, 6, play, f"{card} resident", f"resident {card}") == entitled


@pytest.mark.parametrize(
    ("one", "other", "entitled"), [((2, 3), (3, 3), {4, "host"}), ((2, 3), (2, 0), {"host"})]
)
def test_twins_the_watching_dead_see_the_quarry_and_never_a_trance(stage, one, other, entitled):
    def play(evening, secret):
        turn_on(evening, "dead_watch")
        evening.deal("lougawou tanbouye resident resident resident")
        evening.choose("hunt", "pack", 4)
        evening.choose("vote", "refuse")
        evening.choose("hunt", "pack", secret[0])
        evening.choose("trance", "trance", secret[1])

    assert who_can_tell(stage, 5, play, one, other) == entitled


def test_twins_the_hunter_sees_no_card_before_his_shot(stage):
    def play(evening, cards):
        evening.do("rules", rules="werewolves")
        evening.deal(f"hunter {cards} villager villager")
        evening.choose("devour", "pack", 0)
        evening.go_on_until("shoot")

    assert who_can_tell(stage, 5, play, "werewolf villager", "villager werewolf") == {1, 2, "host"}
