"""The ways to deal, and the script of a table with no phones."""

from dataclasses import replace

import pytest

from games import engine
from games.engine.basics.settings import Dealing, Setting
from games.engine.commands import Answer
from games.engine.options import Choice
from games.wording import Words
from tests.support.random_games import play_randomly, random_game
from tests.support.scenarios import played

every_rule_set = pytest.mark.parametrize("rules", engine.RULE_SETS)
TOWN = "deal lougawou Ana:lougawou Ben:manman_dlo Cy:business_woman Dee:beke Eli:resident"
TOWN += " Flo:resident Gus:resident"


def lines(table):
    words = Words(table.game.rules.key, table.names)
    script = engine.host_view(table.game).prompt.script
    return [(line.secret, words.say(line.phrase)) for line in script]


@every_rule_set
@pytest.mark.parametrize(
    ("way", "phoneless", "names"),
    [
        (Dealing.TO_PHONES, (), ["deal.say"]),
        (Dealing.TO_PHONES, (2,), ["deal.say", "deal.show"]),
        (Dealing.TO_PHONES, range(5), ["deal.passed_round", "deal.show_each"]),
        (Dealing.REAL_DECK, range(5), ["deal.real_deck"]),
        (Dealing.BY_TOUCH, range(5), ["deal.by_touch"]),
        (Dealing.PASSED_ROUND, (), ["deal.passed_round", "deal.show_each"]),
    ],
)
def test_the_deal_says_how_the_cards_are_given(rules, way, phoneless, names):
    rules = engine.RULE_SETS[rules]
    assert Setting("dealing", 0, (0, 1, 2, 3)) in rules.settings
    options = {"dealing": way, "coaching": 0}
    deck = rules.fill(rules.suggest(5), 5)
    game = engine.deal(rules, deck, seed="", options=options, phoneless=phoneless)
    assert [line.phrase.name for line in engine.host_view(game).prompt.script] == names


@pytest.mark.parametrize(
    ("deal", "wolf", "seer"),
    [
        ("lougawou Ana:{2} Ben:{0} Cy:{1} Dee:{0} Eli:{2}", "lougawou", "manman_dlo"),
        ("werewolves Ana:{2} Ben:{0} Cy:{1} Dee:{0} Eli:{2}", "werewolf", "doctor"),
    ],
)
def test_by_touch_the_first_night_names_each_card_and_whom_to_touch(deal, wolf, seer):
    filler = engine.RULE_SETS[deal.split()[0]].filler
    table = played("deal " + deal.format(wolf, seer, filler), dealing=Dealing.BY_TOUCH)
    table.answer(Choice("night"))
    for card, holders in ((wolf, (1, 3)), (seer, (2,))):
        say, touch = engine.host_view(table.game).prompt.script
        assert (say.secret, say.phrase.card, say.phrase.who) == (False, card, ())
        assert (touch.secret, touch.phrase.who) == (True, holders)
        table.host(Answer, "touch", Choice("on"))
    assert engine.host_view(table.game).prompt.script[0].phrase.card == filler


def test_by_touch_the_election_waits_for_the_first_morning():
    table = played(TOWN, dealing=Dealing.BY_TOUCH).then("refuse elect Ana; night; pack Gus; dawn")
    assert table.step == "election"
    table.then("vote").answer(Choice("night"))
    assert table.step == "look"


def test_with_no_phones_the_host_shows_the_partners_and_manman_dlo_their_cards():
    table = played(f"{TOWN}; night", phoneless=range(7))
    table.answer(Choice("partner", (0,)))
    assert lines(table)[-2:] == [
        (True, "Cy’s partner is Ana: Lougawou."),
        (True, "Ana’s partner is Cy: La Business Woman."),
    ]
    table.answer(Choice("look", (3,)))
    assert lines(table)[:2] == [
        (False, "Look at me: I show you their card."),
        (True, "Night 1: the water showed Dee as Le Béké."),
    ]


def test_with_no_phones_le_beke_and_his_debtor_learn_their_new_cards():
    table = played(f"{TOWN}; night; pack Gus; dawn; vote Ana>Flo; night", phoneless=range(7))
    table.answer(Choice("debt", (0,)))
    assert {
        (True, "Dee collected the debt and became Lougawou."),
        (True, "Walk round the circle and touch Ana."),
        (False, "If I touched you, this is now your card: Resident."),
    } <= set(lines(table))


def test_a_pack_without_phones_is_shown_what_pelee_showed_it():
    table = played(
        "deal lougawou Ana:lougawou Ben:lougawou Cy:resident Dee:resident Eli:resident "
        "Flo:resident Gus:resident; night; pack Gus; dawn; vote Cy>Ben; night; quiz Ben:right; "
        "pack Flo; dawn; erupt moderate pack_sight; vote; night",
        phoneless=[0],
    )
    assert lines(table)[-1][0]
    assert lines(table)[-1][1].startswith("By Pelée’s glow")


@every_rule_set
def test_with_no_phones_the_script_never_sends_anyone_to_one(rules):
    said = set()
    for seed in range(15):
        dealt, random = random_game(rules, seed)
        everyone = range(len(dealt.seats))
        settings = replace(dealt.settings, dealing=Dealing.TO_PHONES)
        game = engine.deal(dealt.rules, dealt.dealt, seed="", settings=settings, phoneless=everyone)
        names = [str(seat) for seat in everyone]
        words = Words(rules, names, settings.house_rules, settings.own_cards)
        for _ in play_randomly(game, random):
            if not game.without_phones or game.over:
                break
            said |= {words.say(line.phrase) for line in engine.host_view(game).prompt.script}
    assert len(said) > 50
    needs_one = ("phone", "hold your", "your own card", "look at your card, then")
    assert [line for line in said if any(words in line for words in needs_one)] == []
