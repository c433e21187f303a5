"""A host's own cards are dealt, shown, called and logged."""

from dataclasses import replace

import pytest

from games import engine
from games.engine import Answer, Called, Choice, OwnCardText, Refused, WrongSetting
from games.wording import Words
from tests.engine.tables import facts, game, night
from tests.engine.twins import can_tell

SPY = OwnCardText(1, "town", "Spy", "Sees 100%.", "key", Called.EVERY_NIGHT, "Spy, %(who)s?", 2)
CUB = OwnCardText(2, "pack", "Cub", "Hunts.", "star", Called.FIRST_NIGHT, "Cub, wake up.")


@pytest.fixture(params=engine.RULE_SETS.values(), ids=engine.RULE_SETS)
def rules(request):
    return request.param


def table_of(rules, lines="", house_rules="", own_cards=(SPY, CUB)):
    [hunter] = rules.repeatable
    cards = f"{hunter} own_town_1 own_pack_2"
    return game(rules.key, cards, house_rules, lines, own_cards=own_cards)


def next_day(table):
    return table.then("dawn; vote" if table.game.rules.key == "lougawou" else "dawn")


def test_they_are_called_after_the_other_cards_on_the_nights_that_they_name(rules):
    table = table_of(rules)
    assert list(night(table))[1:] == ["own_1", "own_2"]
    assert list(night(next_day(table)))[1:] == ["own_1"]
    unheard = (replace(SPY, called=Called.NEVER), CUB)
    assert list(night(table_of(rules, own_cards=unheard)))[1:] == ["own_2"]


@pytest.mark.parametrize(("house_rules", "call"), [("hidden_cards", "call.decoy"), ("", None)])
def test_a_dead_one_is_a_decoy_until_it_is_turned(rules, house_rules, call):
    table = next_day(table_of(rules, "night; pack Ben", house_rules))
    assert night(table).get("own_1", [None])[-1] == call


def test_its_choice_is_logged_for_the_host_alone_and_does_nothing(rules):
    table = table_of(rules, "night; pack Hal; refuse choose Dee; choose Dee Eli")
    words = Words(rules.key, table.names, own_cards=table.game.settings.own_cards)
    assert words.say(table.game.log[-1].phrase) == "Night 1: Ben (Spy) pointed to Dee and Eli."
    assert can_tell(table, table_of(rules, "night; pack Hal; choose Flo Gus")) == {"host"}
    table.then("rule kill Dee; dawn; expect dead Dee Hal")


def test_what_the_host_typed_has_no_blanks(rules):
    words = Words(rules.key, own_cards=(SPY,))
    assert [words.term(key) for key in ("own_1.say", "card.own_town_1.rule")] == [
        SPY.line,
        SPY.rule,
    ]


def test_one_of_the_pack_hunts_with_it_then_alone_and_wins_with_it(rules):
    table = table_of(rules, "night; refuse pack Cy; point Ana>Hal Cy>Hal; dawn")
    assert [facts(table, name)[0].who for name in ("Ana", "Cy")] == [(2,), (0,)]
    table.then("rule kill Ana; expect playing")
    if rules.key == "lougawou":
        table.then("vote")
    table.then("night; pack Gus; dawn; expect dead Hal Ana Gus")
    table.then("rule winner pack; expect winners Ana Cy")


def test_a_correction_can_give_one_of_the_games_own_and_no_other(rules):
    table = table_of(rules, "rule kill Ben; refuse rule card Dee own_town_3")
    table.then("rule card Dee own_town_1; expect card Dee own_town_1")
    assert night(table)["own_1"][1] == "call.wakes"


def test_given_by_touch_one_of_the_pack_is_told_that_it_hunts(rules):
    [hunter] = rules.repeatable
    table = game(rules.key, f"{hunter} own_town_1 own_pack_2", own_cards=(SPY, CUB), dealing=2)
    table.answer(Choice("night"))
    said = []
    for _card in range(2):
        table.host(Answer, "touch", Choice("on"))
        said.append(
            [
                line.phrase.card or line.phrase.name
                for line in table.game.decisions()[0].script(table.game)
            ]
        )
    assert said == [["own_town_1", "call.touch"], ["own_pack_2", "own.hunts", "call.touch"]]
    coached = Words("werewolves", own_cards=(replace(CUB, rule="{0} 100%."),)).term(
        "coach.card.own_pack_2"
    )
    assert coached.startswith("Cub. {0} 100%. This card wakes and hunts")


def test_a_card_and_its_text_go_together(rules):
    for texts in ((SPY,), (SPY, CUB, replace(CUB, slot=3)), (SPY, replace(CUB, faction="town"))):
        with pytest.raises(Refused, match="unknown_card"):
            table_of(rules, own_cards=texts)
    for texts in ((SPY, replace(CUB, slot=1)), (SPY, replace(CUB, slot=5)), ("Spy",), [SPY, CUB]):
        with pytest.raises(WrongSetting):
            table_of(rules, own_cards=texts)


def test_a_simulation_plays_them_as_plain_cards_and_says_so(rules):
    figures = engine.simulate(rules, rules.fill({"own_pack_1": 1, "own_town_2": 1}, 6), 10)
    assert figures.unjudged == ["own_pack_1", "own_town_2"]
    assert 0 < figures.wins["pack"] < 1
