"""What scenarios cannot say of the house rules and the four cards: scripts, and who knows what."""

import pytest

from games import engine
from games.engine import Choice, Phrase
from games.wording import Words
from tests.engine.tables import facts, game, night
from tests.engine.twins import can_tell


def watches(table, name):
    return any(fact.name == "watch.card" for fact in facts(table, name))


EVERY_VILLAGER = "werewolf dog butler witch doctor seer little_girl cupid old_man hunter fool"


def test_the_nights_order_of_werewolves():
    table = game("werewolves", EVERY_VILLAGER, players=12)
    assert " ".join(night(table)) == "link lovers peek look heal devour save poison door bite"


def test_a_quiet_night_calls_no_card_that_only_kills_saves_or_protects():
    village = night(game("werewolves", EVERY_VILLAGER, "quiet_first_night", players=12))
    assert list(village) == ["link", "lovers", "peek", "look", "devour"]
    assert village["devour"] == ["devour.meet", "call.wakes"]
    cards = "lougawou diablesse quimboiseur dokte_fey manman_dlo tanbouye ti_fi"
    town = night(game("lougawou", cards, "quiet_first_night"))
    assert list(town) == ["look", "hunt", "trance"]
    assert town["hunt"] == ["hunt.meet", "hunt.ti_fi", "call.wakes"]


@pytest.mark.parametrize(("house_rules", "call"), [("hidden_cards", "call.decoy"), ("", None)])
def test_a_hidden_card_is_still_called_as_a_decoy(house_rules, call):
    table = game("lougawou", "lougawou manman_dlo", house_rules, "night; pack Ben; dawn; vote")
    assert night(table).get("look", [None])[-1] == call


def test_the_witch_is_shown_the_victim_only_while_she_holds_the_cure():
    table = game("werewolves", "werewolf witch", lines="night; pack Cy")
    assert Phrase("save.show", who=(2,)) in [
        line.phrase for line in engine.host_view(table.game).prompt.script
    ]
    table.then("save Cy; dawn")
    assert night(table)["save"] == ["save.say", "call.decoy"]


def test_the_house_rules_are_public_and_none_is_on_by_default():
    for rules, each in engine.RULE_SETS.items():
        [hunter] = each.repeatable
        assert engine.public_view(game(rules, hunter).game).house_rules == ()
        table = game(rules, hunter, "hidden_cards quiet_first_night", "night")
        assert engine.public_view(table.game).house_rules == ("quiet_first_night", "hidden_cards")


def test_the_lobby_warns_of_what_an_eruption_tells_of_hidden_cards():
    rules = engine.RULE_SETS["lougawou"]
    deck, options = rules.fill({"lougawou": 2}, 8), {"questions": [("q", 0)], "hidden_cards": 1}
    assert [each.name for each in rules.deck_warnings(deck, options)] == ["warning.eruption_tells"]
    assert rules.deck_warnings(deck, options | {"pelee": 0}) == []


def test_a_house_rule_rewords_the_card_that_it_changes():
    assert "never yourself" in Words("lougawou").term("card.dokte_fey.rule")
    assert "yourself if" in Words("lougawou", (), ("protect_self",)).term("card.dokte_fey.rule")


@pytest.mark.parametrize("card", ["lougawou", "manman_dlo", "tanbouye", "potomitan"])
@pytest.mark.parametrize("death", ["poison Hal; dawn", "dawn; rule kill Hal"])
def test_twins_a_hidden_death_tells_nobody_its_card_nor_does_the_host_say_it(card, death):
    def twin(hal, gus):
        cards = f"lougawou quimboiseur resident resident resident resident {gus} {hal}"
        return game("lougawou", cards, "hidden_cards", f"night; pack Cy; {death}")

    def spoken(table):
        return [line for line in engine.host_view(table.game).prompt.script if not line.secret]

    one, other = twin(card, "resident"), twin("resident", card)
    assert can_tell(one, other) == {"host", "Gus", "Hal", *["Ana"] * (card == "lougawou")}
    assert spoken(one) == spoken(other)


def test_twins_manman_dlo_learns_a_faction_and_no_more():
    def twin(cy, dee):
        return game("lougawou", f"lougawou manman_dlo {cy} {dee}", "faction_look", "night; look Cy")

    assert can_tell(twin("beke", "ti_fi"), twin("ti_fi", "beke")) == {"host", "Cy", "Dee"}
    assert "Ben" in can_tell(twin("beke", "tanbouye"), twin("tanbouye", "beke"))


@pytest.mark.parametrize(
    ("one", "other", "entitled"),
    [
        ("protect Dee", "protect Eli", {"host", "Hal"}),
        ("pack Dee", "pack Eli", {"host", "Hal"}),
        ("pack Dee; trance Ana Ben", "pack Dee; trance Ana Eli", {"host"}),
    ],
)
def test_twins_the_dead_watch_each_choice_but_the_trances(one, other, entitled):
    def twin(lines):
        start = "night; pack Hal; dawn; vote; night"
        return game("lougawou", "lougawou dokte_fey tanbouye", "dead_watch", f"{start}; {lines}")

    assert can_tell(twin(one), twin(other)) == entitled


def test_twins_the_watching_dead_learn_neither_la_tanbouyes_side_nor_anothers_points():
    def twin(lines):
        start = "night; pack Hal; dawn; vote Ana>Ben"
        return game("lougawou", "lougawou tanbouye", "dead_watch", f"{start}; {lines}")

    assert can_tell(twin("side town"), twin("side pack")) == {"host", "Ben"}
    quiz = "side town; night; quiz Hal:right Ben:"
    assert facts(twin(quiz + "right"), "Hal") == facts(twin(quiz + "wrong"), "Hal")


def test_the_dead_of_lougawou_watch_only_under_the_rule_and_once_the_morning_is_told():
    table = game("lougawou", "lougawou", "dead_watch", "night; pack Hal")
    table.answer(Choice("dawn"))
    assert not watches(table, "Hal")
    table.answer(Choice("announce"))
    assert watches(table, "Hal")
    assert not watches(game("lougawou", "lougawou", "", "night; pack Hal; dawn"), "Hal")


@pytest.mark.parametrize(
    ("rules", "cards", "house_rules", "start", "act"),
    [
        ("werewolves", "werewolf hunter", "", "", "shoot Cy"),
        ("lougawou", "lougawou harponneur", "dead_watch", "", "harpoon Cy"),
        ("lougawou", "lougawou", "dead_watch mayor_heir", "elect Ben", "heir Cy"),
    ],
)
def test_the_dead_watch_nothing_until_their_last_act(rules, cards, house_rules, start, act):
    table = game(rules, cards, house_rules, f"{start}; night; pack Ben; dawn")
    assert not watches(table, "Ben")
    assert watches(table.then(act), "Ben")


def test_a_dead_mayor_watches_nothing_while_a_harpoon_delays_their_heir():
    cards, lines = "lougawou harponneur quimboiseur", "elect Dee; night; pack Dee; poison Ben; dawn"
    table = game("lougawou", cards, "dead_watch mayor_heir", lines)
    assert (table.step, watches(table, "Dee")) == ("harpoon", False)


@pytest.mark.parametrize(
    ("one", "other", "entitled"),
    [
        ("look Gus", "look Hal", {"host", "Ben"}),
        ("pack Gus; save Gus", "pack Hal; save Hal", {"host"}),
        ("pack Gus; poison Dee", "pack Gus; poison Eli", {"host"}),
    ],
)
def test_twins_the_seer_and_the_witch(one, other, entitled):
    twins = (
        game("werewolves", "werewolf seer witch", "", f"night; {each}") for each in (one, other)
    )
    assert can_tell(*twins) == entitled


def test_twins_an_executed_fools_win_is_not_known_before_it_is_announced():
    def twin(cards):
        table = game("werewolves", cards, "hidden_cards", "night; pack Hal; dawn", dead_watch=0)
        for choice in (Choice("accuse", (1,)), Choice("propose", (0,)), Choice("second", (3,))):
            table.answer(choice)
        table.answer(Choice("yes_total", totals=((1, 6),)))
        table.answer(Choice("confirm"))
        return table

    one, other = twin("werewolf fool villager"), twin("werewolf villager fool")
    assert one.step == "end"
    assert can_tell(one, other) == {"host", "Ben", "Cy"}


@pytest.mark.parametrize(
    ("lines", "name", "title"),
    [
        ("pack Hal; dawn; accuse Eli by Ana Ben yes 6", "Eli", "last_laugh"),
        ("pack Dee; dawn; shoot Ana", "Dee", "dead_eye"),
        ("pack Hal; poison Ana; dawn", "Cy", "wolfsbane"),
        ("pack Dee; dawn; shoot Gus; rule winner pack", "Dee", "parting_shot"),
        ("pack Hal; dawn; end_day; rule winner town", "Ben", "far_sighted"),
        ("pack Hal; dawn; end_day; rule winner town", "Cy", "wise_woman"),
        ("pack Hal; dawn; end_day; rule winner town", "Eli", "too_well_liked"),
        ("pack Hal; dawn; rule revive Hal; rule winner town", "Hal", "second_life"),
    ],
)
def test_the_four_cards_earn_their_titles(lines, name, title):
    table = game("werewolves", "werewolf seer witch hunter fool", "", f"night; {lines}")
    assert engine.records_of(table.game).seats[table.seat(name)].title == title
