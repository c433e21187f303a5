"""Fitting a deck that was made for one number of players to another."""

from collections.abc import Mapping
from functools import cache

from .basics.deck import MOST_PLAYERS
from .basics.factions import PACK
from .basics.own_cards import OWN_KEYS
from .state import RuleSet


def adapted(
    rules: RuleSet, picks: Mapping[str, int], made_for: int, players: int
) -> dict[str, int]:
    """The pack grows or shrinks as the suggested one does, and other cards stay while they fit.

    The first to go are those that are suggested last, and a host's own cards go after all others.
    Any card of the pack counts against its size.
    """
    if players == made_for and not rules.deck_faults(rules.fill(picks, players), players):
        return dict(picks)
    players = min(max(players, rules.fewest_players), MOST_PLAYERS)
    growth = _pack(rules, rules.suggest(players)) / _pack(rules, rules.suggest(made_for))
    pack = min(max(1, round(_pack(rules, picks) * growth)), players - 1)
    [hunter] = rules.repeatable

    def with_hunters(others: dict[str, int]) -> dict[str, int]:
        return others | {hunter: pack - _pack(rules, others)}

    kept: dict[str, int] = {}
    singles = (key for key, count in picks.items() if count and not rules.can_repeat(key))
    for key in sorted(singles, key=lambda key: _suggested_from(rules, key)):
        more = kept | dict.fromkeys(rules.inseparable if key in rules.inseparable else [key], 1)
        deck = rules.fill(with_hunters(more), players)
        if _pack(rules, more) <= pack and not rules.deck_faults(deck, players):
            kept = more
    return with_hunters(kept)


def _pack(rules: RuleSet, picks: Mapping[str, int]) -> int:
    return sum(count for key, count in picks.items() if rules.card(key).faction == PACK)


@cache
def _suggested_from(rules: RuleSet, card: str) -> int:
    if card in OWN_KEYS:
        return 0
    sizes = range(rules.fewest_players, MOST_PLAYERS + 1)
    return next((players for players in sizes if card in rules.suggest(players)), sizes.stop)
