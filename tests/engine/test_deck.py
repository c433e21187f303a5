from collections import Counter

import pytest

from games import engine
from games.engine.practice.simulation import simulate

RULES = engine.RULE_SETS["lougawou"]
WEREWOLVES = engine.RULE_SETS["werewolves"]


@pytest.mark.parametrize("rules", engine.RULE_SETS.values(), ids=engine.RULE_SETS)
def test_every_suggested_deck_can_be_dealt(rules):
    for players in range(rules.fewest_players, 51):
        assert rules.deck_faults(rules.fill(rules.suggest(players), players), players) == []


def test_the_suggested_pack_has_two_cards_from_eight_players():
    for players in range(8, 51):
        picks = RULES.suggest(players)
        assert picks["lougawou"] + picks.get("diablesse", 0) >= 2


@pytest.mark.parametrize(
    ("picks", "players", "fault"),
    [
        ({"lougawou": 1}, 2, "deck.too_few_players"),
        ({"lougawou": 1}, 51, "deck.too_many_players"),
        ({"manman_dlo": 1}, 5, "deck.no_pack"),
        ({"lougawou": 2, "tanbouye": 1}, 3, "deck.no_town"),
        ({"lougawou": 1, "beke": 2}, 5, "deck.once"),
        ({"lougawou": 3, "beke": 1}, 3, "deck.too_many_cards"),
    ],
)
def test_an_invalid_deck_says_why(picks, players, fault):
    faults = RULES.deck_faults(RULES.fill(picks, players), players)
    assert [phrase.name for phrase in faults] == [fault]


def test_la_diablesse_alone_is_a_pack():
    assert RULES.deck_faults(["diablesse", "resident", "resident"], 3) == []


def test_the_shuffle_gives_a_card_to_every_seat_about_as_often():
    deck = ["lougawou", "resident", "resident", "resident"]
    seats = Counter(engine.shuffle(deck, str(seed)).index("lougawou") for seed in range(2000))
    assert all(430 < seats[seat] < 570 for seat in range(4))


@pytest.mark.parametrize("players", [6, 7, 8, 11, 17])
def test_the_suggested_deck_is_even_where_its_pack_has_just_grown(players):
    figures = simulate(RULES, RULES.fill(RULES.suggest(players), players), 100)
    assert 0.35 <= figures.wins["town"] <= 0.65


@pytest.mark.parametrize("players", [6, 8, 9, 11, 12, 13])
def test_the_suggested_deck_of_werewolves_is_even_on_both_sides_of_each_change(players):
    figures = simulate(WEREWOLVES, WEREWOLVES.fill(WEREWOLVES.suggest(players), players), 150)
    assert 0.35 <= figures.wins["town"] <= 0.65


def test_werewolves_keeps_to_its_first_eight_cards_up_to_eleven_players():
    later = {"seer", "witch", "hunter", "fool"}
    assert [n for n in range(4, 51) if later & WEREWOLVES.suggest(n).keys()] == [*range(12, 51)]
    assert later <= WEREWOLVES.suggest(24).keys()


@pytest.mark.parametrize("card", ["seer", "witch", "hunter", "fool", "own_town_1"])
def test_each_later_card_comes_once_at_most(card):
    [fault] = WEREWOLVES.deck_faults(WEREWOLVES.fill({"werewolf": 1, card: 2}, 6), 6)
    assert (fault.name, fault.card) == ("deck.once", card)


def test_the_fool_is_not_of_the_villagers_team_and_an_own_hunter_is_a_pack():
    def faults(*deck):
        return [fault.name for fault in WEREWOLVES.deck_faults(deck, 4)]

    assert faults("werewolf", "werewolf", "werewolf", "fool") == ["deck.no_town"]
    assert faults("own_pack_1", "own_town_2", "own_town_3", "fool") == []
