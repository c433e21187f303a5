"""A preset's deck follows the number of players."""

from random import Random

import pytest

from games import engine
from games.tables.presets import SHIPPED
from tests.support.random_games import random_deck, random_own_cards

LOUGAWOU, WEREWOLVES = engine.RULE_SETS["lougawou"], engine.RULE_SETS["werewolves"]


def faults_at_every_size(rules, picks, made_for):
    return [
        (players, fault)
        for players in range(rules.fewest_players, 51)
        for deck in [rules.fill(engine.adapted(rules, picks, made_for, players), players)]
        for fault in rules.deck_faults(deck, players)
    ]


@pytest.mark.parametrize("rules", [LOUGAWOU, WEREWOLVES], ids=engine.RULE_SETS)
def test_any_deck_can_be_dealt_at_any_size(rules):
    for seed in range(20):
        random = Random(seed)
        deck = random_deck(rules, random, random_own_cards(random))
        picks = {key: count for key, count in rules.count_cards(deck) if key != rules.filler}
        assert engine.adapted(rules, picks, len(deck), len(deck)) == picks
        assert faults_at_every_size(rules, picks, len(deck)) == []
    for preset in SHIPPED[rules.key].values():
        assert faults_at_every_size(rules, preset.picks, preset.players) == []


@pytest.mark.parametrize(("players", "lougawou"), [(0, 1), (6, 1), (9, 2), (18, 3), (28, 4)])
def test_the_pack_follows_the_suggested_one(players, lougawou):
    picks = engine.adapted(LOUGAWOU, {"lougawou": 2, "ti_fi": 1}, 12, players)
    assert picks == {"lougawou": lougawou, "ti_fi": 1}


def test_a_small_table_keeps_the_hosts_own_cards_and_those_suggested_first():
    picks = dict.fromkeys(["fool", "butler", "dog", "seer", "cupid", "doctor", "own_town_1"], 1)
    assert engine.adapted(WEREWOLVES, picks | {"werewolf": 3}, 16, 4) == dict.fromkeys(
        ["werewolf", "own_town_1", "doctor", "cupid"], 1
    )
    kept = engine.adapted(WEREWOLVES, picks | {"werewolf": 3}, 16, 10)
    assert kept == picks | {"werewolf": 1}
