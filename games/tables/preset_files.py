"""A preset as a file that one host gives another. docs/house-rules.md has the format."""

import json
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.engine import MOST_OWN_CARDS, MOST_PLAYERS, RULE_SETS, Called, RuleSet, adapted, own_key
from games.models import Preset
from games.wording import Words

from .names import tidy
from .own_cards import OwnCardForm, TidyText, fields_of
from .presets import preset_settings
from .refusals import Refusal

FORMAT = 1
LARGEST_KILOBYTES = 64
#: Of a wrong key or value, a refusal quotes no more than this.
LONGEST_QUOTE = 40


@dataclass(frozen=True)
class PresetContents:
    """A preset's columns, and those of each of its own cards."""

    name: str
    rules: str
    picks: dict[str, int] | None
    players: int | None
    settings: dict[str, int]
    own_cards: list[dict[str, Any]]


def contents_of(preset: Preset) -> PresetContents:
    """Its deck can be dealt, whatever has become of its own cards since it was saved."""
    edited = [fields_of(card) for card in preset.own_cards.all()]
    own_cards = [card for place, card in enumerate(edited) if card not in edited[:place]]
    picks, players = preset.picks, preset.players
    if players:
        own = {own_key(card["faction"], slot): card for slot, card in enumerate(own_cards, 1)}
        dealt = adapted(RULE_SETS[preset.rules], picks | dict.fromkeys(own, 1), players, players)
        own_cards = [card for key, card in own.items() if key in dealt]
        picks = {key: count for key, count in dealt.items() if count and key not in own}
    return PresetContents(preset.name, preset.rules, picks, players, preset.settings, own_cards)


def write(contents: PresetContents) -> bytes:
    fields = {
        "lougawou_preset": FORMAT,
        "name": contents.name,
        "rules": contents.rules,
        "players": contents.players,
        "cards": contents.picks,
        "settings": contents.settings,
        "own_cards": contents.own_cards,
    }
    return (json.dumps(fields, ensure_ascii=False, indent=2) + "\n").encode()


def read(content: bytes) -> PresetContents:
    """Raises `Refusal`, with the first fault."""
    fields = _parse(content)
    key = tidy(_part(fields, "rules", str))
    if key not in RULE_SETS:
        raise Refusal(
            _("The preset is for a game that is not here: “%(game)s”.") % {"game": _quote(key)}
        )
    rules = RULE_SETS[key]
    own_cards = _own_cards(_part(fields, "own_cards", list, []))
    picks = players = None
    if fields.get("cards") is not None:
        picks, players = _picks(rules, _part(fields, "cards", dict)), _part(fields, "players", int)
        check_deck(rules, picks, [card["faction"] for card in own_cards], players)
    name, settings = (
        clean_preset_name(_part(fields, "name", str)),
        _part(fields, "settings", dict, {}),
    )
    return PresetContents(name, key, picks, players, _settings(rules, settings), own_cards)


def clean_preset_name(typed: str) -> str:
    try:
        name: str = TidyText(Preset.LONGEST_NAME).clean(typed)
    except ValidationError as error:
        raise Refusal(_("The preset’s name: %(fault)s") % {"fault": error.messages[0]}) from None
    return name


def check_deck(rules: RuleSet, picks: dict[str, int], factions: list[str], players: int) -> None:
    """Raise `Refusal` unless these picks, with own cards of these factions, suit so many."""
    own = {own_key(faction, slot): 1 for slot, faction in enumerate(factions, 1)}
    seats = min(players, MOST_PLAYERS + 1)
    for fault in rules.deck_faults(rules.fill(picks | own, max(seats, 0)), seats):
        raise Refusal(Words(rules.key).say(fault))


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > LARGEST_KILOBYTES * 1024:
        reason = _("That file is too large to be a preset: the limit is %(limit)s kB.")
        raise Refusal(reason % {"limit": LARGEST_KILOBYTES})
    not_one = Refusal(_("That is not a preset. Choose a file that was downloaded from this page."))
    try:
        fields = json.loads(content)
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise not_one from None
        reason = _("The file is damaged or cut short, at line %(line)s.")
        raise Refusal(reason % {"line": error.lineno}) from None
    except UnicodeDecodeError:
        raise Refusal(_("That is not a preset, or it was not saved as UTF-8.")) from None
    except (ValueError, RecursionError):
        raise not_one from None
    if not isinstance(fields, dict) or "lougawou_preset" not in fields:
        raise not_one
    if _part(fields, "lougawou_preset", int) > FORMAT:
        raise Refusal(_("That preset comes from a newer Lougawou. Upgrade this one to open it."))
    return fields


def _part(fields: dict[str, Any], key: str, kind: type, default: object = None) -> Any:
    value = fields.get(key, default)
    if type(value) is not kind:
        raise _wrong(key)
    return value


def _wrong(key: str) -> Refusal:
    return Refusal(
        _("In the file, “%(key)s” is missing or has a wrong value.") % {"key": _quote(key)}
    )


def _quote(text: str) -> str:
    return tidy(text)[:LONGEST_QUOTE]


def _picks(rules: RuleSet, cards: dict[str, Any]) -> dict[str, int]:
    for card, count in cards.items():
        if card not in rules.cards:
            raise Refusal(_("This game has no card “%(card)s”.") % {"card": _quote(card)})
        if type(count) is not int or not 0 <= count <= MOST_PLAYERS:
            raise _wrong(card)
    return {card: count for card, count in cards.items() if count and card != rules.filler}


def _settings(rules: RuleSet, chosen: dict[str, Any]) -> dict[str, int]:
    offered = {setting.key: setting for setting in preset_settings(rules)}
    for key, value in chosen.items():
        if key not in offered:
            raise Refusal(_("This game has no setting “%(key)s”.") % {"key": _quote(key)})
        if not isinstance(value, int) or value not in offered[key].values:
            raise _wrong(key)
    return {key: int(chosen.get(key, setting.default)) for key, setting in offered.items()}


def _own_cards(cards: list[Any]) -> list[dict[str, Any]]:
    if len(cards) > MOST_OWN_CARDS:
        raise too_many_own_cards()
    cleaned = []
    for number, card in enumerate(cards, 1):
        if not isinstance(card, dict) or any(isinstance(v, dict | list) for v in card.values()):
            raise _wrong("own_cards")
        form = OwnCardForm({"called": Called.NEVER, "points": 1} | card)
        for name, [fault, *_others] in form.errors.items():
            values = {"number": number, "field": form[name].label, "fault": tidy(str(fault))}
            raise Refusal(_("Own card %(number)s, “%(field)s”: %(fault)s") % values)
        if form.cleaned_data in cleaned:
            raise Refusal(_("Own card %(number)s repeats an earlier one.") % {"number": number})
        cleaned.append(form.cleaned_data)
    return cleaned


def too_many_own_cards() -> Refusal:
    reason = _("A deck holds %(number)s of a host’s own cards at most.")
    return Refusal(reason % {"number": MOST_OWN_CARDS})
