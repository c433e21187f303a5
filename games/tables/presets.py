"""The presets that a table can be set from: the shipped ones, and its host's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.engine import RULE_SETS, RuleSet, Setting
from games.models import Preset

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

FIRST_GAME, CLASS_PERIOD, EVERYTHING = "first_game", "class_period", "everything"
SHIPPED_NAMES: Mapping[str, "StrOrPromise"] = {
    FIRST_GAME: _("A first game"),
    CLASS_PERIOD: _("A class period"),
    EVERYTHING: _("Everything"),
}
#: The settings that depend on who has come and with what, and not on the game.
OF_THE_ROOM = frozenset({"dealing", "no_host", "long_waves", "phone_votes"})


def preset_settings(rules: RuleSet) -> list[Setting]:
    """Those that a preset holds."""
    return [setting for setting in rules.settings if setting.key not in OF_THE_ROOM]


@dataclass(frozen=True)
class ShippedPreset:
    """Its fields are those of a `Preset`."""

    players: int
    picks: dict[str, int]
    settings: dict[str, int] = field(default_factory=dict)


def _deck(cards: str, **several: int) -> dict[str, int]:
    return several | dict.fromkeys(cards.split(), 1)


def _everything(key: str, players: int, **several: int) -> ShippedPreset:
    rules = RULE_SETS[key]
    picks = {card: 1 for card in rules.cards if not rules.can_repeat(card)} | several
    house_rules = {setting.key: 1 for setting in rules.settings if setting.is_house_rule}
    return ShippedPreset(players, picks, house_rules)


#: By rule set. docs/decks.md has their figures.
SHIPPED: Mapping[str, Mapping[str, ShippedPreset]] = {
    "lougawou": {
        FIRST_GAME: ShippedPreset(
            12, _deck("manman_dlo dokte_fey", lougawou=2), {"quiet_first_night": 1}
        ),
        CLASS_PERIOD: ShippedPreset(
            20,
            _deck("manman_dlo quimboiseur harponneur business_woman", lougawou=3),
            {"debate_seconds": 60, "tie_spares": 1, "mayor_heir": 1},
        ),
        EVERYTHING: _everything("lougawou", 16, lougawou=1),
    },
    "werewolves": {
        FIRST_GAME: ShippedPreset(12, _deck("doctor seer", werewolf=2), {"quiet_first_night": 1}),
        CLASS_PERIOD: ShippedPreset(
            20,
            _deck("seer witch hunter old_man cupid", werewolf=3),
            {"day_seconds": 60, "pointing_vote": 1, "coaching": 0},
        ),
        EVERYTHING: _everything("werewolves", 18, werewolf=2),
    },
}


def presets_of(host_id: int | None, rules: str) -> list[Preset]:
    return list(Preset.objects.filter(host=host_id or 0, rules=rules))
