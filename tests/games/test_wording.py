import pytest

from games import engine
from games.engine.basics.phrases import Phrase
from games.wording import Words, join
from tests.support.random_games import WALKED, walks


@pytest.mark.parametrize("rules", WALKED)
def test_everything_that_random_games_show_has_a_wording(rules):
    keys = set().union(*(walk.wording_keys for walk in walks(rules)))
    assert len(keys) > 50
    assert sorted(key for key in keys if key and not Words(rules).has(key)) == []


@pytest.mark.parametrize("rules", engine.RULE_SETS.values())
def test_every_card_and_setting_has_a_wording(rules):
    keys = [f"rules.{rules.key}", f"rules.{rules.key}.about"]
    keys += [f"badge.{badge}" for badge in rules.badges]
    for key, card in rules.cards.items():
        keys += [f"card.{key}.{part}" for part in ("name", "epithet", "rule")]
        keys.append(f"faction.{card.faction}")
        if Words(rules.key).has("briefing.goal"):
            keys += [f"briefing.card.{key}", f"briefing.{card.faction}"]
    for setting in rules.settings:
        values = [f"setting.{setting.key}.{value}" for value in setting.values]
        keys += [
            f"setting.{setting.key}",
            *([f"house.{setting.key}"] if setting.is_house_rule else values),
        ]
    assert [key for key in keys if not Words(rules.key).has(key)] == []


def test_a_sentence_names_its_players_and_agrees_with_their_number():
    words = Words("lougawou", ["Ana", "100%(who)s", "Chloé"])
    assert words.say(Phrase("call.wakes", who=(0,))) == "Ana wakes."
    assert words.say(Phrase("call.wakes", who=(0, 1, 2))) == "Ana, 100%(who)s and Chloé wake."
    assert words.say(Phrase("turned", who=(2,), card="beke")) == "Chloé’s card is turned: Le Béké."
    assert join([]) == ""
