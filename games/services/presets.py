"""Keeping a host's presets."""

from dataclasses import replace
from itertools import count

from django.utils.translation import gettext as _

from games.engine import OWN_KEYS
from games.models import Draft, Preset, Table
from games.tables.loading import LoadedTable
from games.tables.names import likeness
from games.tables.own_cards import fields_of
from games.tables.preset_files import PresetContents, check_deck, clean_preset_name, contents_of
from games.tables.presets import preset_settings, presets_of
from games.tables.refusals import Refusal

from .changes import changing_decks
from .own_cards import kept_card

MOST_KEPT = 100


def save_draft(table_id: int, name: str, players: int | None, *, account: int | None) -> None:
    """Keep the table's deck, as it is for so many players.

    It takes the place of a preset of that name only for the host's own `account`, and not for a
    device to which the console has been lent.
    """
    host_id = Table.objects.get(pk=table_id).host_id or 0
    with changing_decks(host_id):
        loaded = LoadedTable.load(table_id)
        loaded.check_in_lobby()
        contents = _contents_of_draft(loaded, clean_preset_name(name), players)
        if account == host_id:
            preset = _keep(host_id, contents, _named(host_id, contents))
        else:
            preset = _add(host_id, contents)
        Draft.objects.filter(preset=str(preset.pk)).update(preset="")
        Draft.objects.filter(table=table_id).update(preset=str(preset.pk))


def add_preset(host_id: int, contents: PresetContents) -> Preset:
    """It replaces nothing: under a name that another has, it gets a number."""
    with changing_decks(host_id):
        return _add(host_id, contents)


def delete_preset(host_id: int, preset_id: int) -> None:
    """Its own cards stay."""
    with changing_decks(host_id):
        Preset.objects.filter(host=host_id, pk=preset_id).delete()


def _contents_of_draft(loaded: LoadedTable, name: str, players: int | None) -> PresetContents:
    game = loaded.next_game
    values = game.setting_values
    settings = {setting.key: values[setting.key] for setting in preset_settings(game.rules)}
    if game.draft.picks is None:
        own_cards = [fields_of(card) for card in game.own_cards]
        return PresetContents(name, game.rules.key, None, None, settings, own_cards)
    if not (players := players or game.made_for):
        raise Refusal(_("Say for how many players this deck is made."))
    chosen = game.picks_for(players)
    own_cards = [fields_of(card) for card in game.own_cards_in(chosen)]
    picks = {key: number for key, number in chosen.items() if number and key not in OWN_KEYS}
    check_deck(game.rules, picks, [card["faction"] for card in own_cards], players)
    return PresetContents(name, game.rules.key, picks, players, settings, own_cards)


def _add(host_id: int, contents: PresetContents) -> Preset:
    for number in count(1):
        suffix = f" ({number})" if number > 1 else ""
        name = contents.name[: Preset.LONGEST_NAME - len(suffix)] + suffix
        candidate = replace(contents, name=name)
        namesake = _named(host_id, candidate)
        if namesake is None or _is_the_same(contents_of(namesake), candidate):
            break
    return namesake or _keep(host_id, candidate, None)


def _named(host_id: int, contents: PresetContents) -> Preset | None:
    presets = presets_of(host_id, contents.rules)
    return next((each for each in presets if likeness(each.name) == likeness(contents.name)), None)


def _is_the_same(one: PresetContents, other: PresetContents) -> bool:
    def in_order(contents: PresetContents) -> PresetContents:
        return replace(contents, own_cards=sorted(contents.own_cards, key=repr))

    return in_order(one) == in_order(other)


def _keep(host_id: int, contents: PresetContents, replaced: Preset | None) -> Preset:
    if replaced is None and Preset.objects.filter(host=host_id).count() >= MOST_KEPT:
        raise Refusal(_("You have %(number)s presets. Delete one first.") % {"number": MOST_KEPT})
    preset = replaced or Preset(host_id=host_id, rules=contents.rules)
    preset.name, preset.settings = contents.name, contents.settings
    preset.picks, preset.players = contents.picks, contents.players
    preset.save()
    preset.own_cards.set([kept_card(host_id, fields) for fields in contents.own_cards])
    return preset
