"""An eruption's effects: when each can apply, and what it does at the launch.

Those that touch one card are in that card's file.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import Self

from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.lots import shuffled
from games.engine.basics.phrases import SeatId
from games.engine.state import GameState, RuleSet

from ..town import LougawouCard, has_power
from .mountain import PACK_SCATTERED, SECOND_QUARRY, Mountain, UnderAsh

CLOAK_NEEDS = 3
SECOND_QUARRY_NEEDS = 2

Seats = list[SeatId]
Reach = Callable[[GameState], Seats]


class Strength(StrEnum):
    """From the weakest to the strongest."""

    WEAK = "weak"
    MODERATE = "moderate"
    STRONG = "strong"


@dataclass(frozen=True)
class Effect:
    """Something that an eruption can do, if it `reaches` somebody.

    At the launch, `apply` is given those whom it reaches, and returns those whom it touched. An
    effect that only bends a later step needs none, since that step asks `in_force_tonight`.
    """

    key: str
    favours: str
    strength: Strength
    reaches: Reach
    apply: Callable[[GameState, Seats], Seats] = lambda game, seats: []


@dataclass
class TouchedByPelee(LougawouCard):
    """A card that brings effects of its own to the draw."""

    @classmethod
    def effects(cls) -> list[Effect]:
        raise NotImplementedError

    @classmethod
    def its_holder(cls, when: Callable[[Self], bool] = lambda card: True) -> Reach:
        """Reaches its living holder, if it has its power and `when` is true of it."""

        def reaches(game: GameState) -> Seats:
            seat = game.holder(cls)
            if seat is None or not has_power(game, cls):
                return []
            return [seat] if when(game.card(seat, cls)) else []

        return reaches


def _town(least: int) -> Reach:
    return lambda game: town if len(town := game.living(TOWN)) >= least else []


def _outsiders(least: int) -> Reach:
    def reaches(game: GameState) -> Seats:
        outsiders = [seat for seat in game.living() if seat not in game.team(PACK)]
        return outsiders if len(outsiders) >= least else []

    return reaches


def _cover(game: GameState, town: Seats, count: int) -> Seats:
    covered = sorted(shuffled(game.seed, "ash", town)[:count])
    for seat in covered:
        game.seats[seat].add_mark(UnderAsh(night=game.round + 1))
    return covered


def _veil(game: GameState, town: Seats) -> Seats:
    return _cover(game, town, 1)


def _cloak(game: GameState, town: Seats) -> Seats:
    return _cover(game, town, ceil(len(town) / 2))


def _shorten_debate(game: GameState, seats: Seats) -> Seats:
    game.edit_undoable(Mountain).short_debate = True
    return []


def _show_outsider(game: GameState, outsiders: Seats) -> Seats:
    seat = shuffled(game.seed, "sight", outsiders)[0]
    game.edit_undoable(Mountain).sight = (seat, game.seats[seat].card.key)
    return [seat]


_ON_NO_CARD = (
    Effect("ash_veil", TOWN, Strength.WEAK, _town(1), _veil),
    Effect("ash_cloak", TOWN, Strength.MODERATE, _town(CLOAK_NEEDS), _cloak),
    Effect(PACK_SCATTERED, TOWN, Strength.STRONG, GameState.living),
    Effect("short_debate", PACK, Strength.WEAK, GameState.living, _shorten_debate),
    Effect("pack_sight", PACK, Strength.MODERATE, _outsiders(1), _show_outsider),
    Effect(SECOND_QUARRY, PACK, Strength.STRONG, _outsiders(SECOND_QUARRY_NEEDS)),
)


def all_effects(rules: RuleSet) -> list[Effect]:
    cards = (card for card in rules.cards.values() if issubclass(card, TouchedByPelee))
    return [*_ON_NO_CARD, *(effect for card in cards for effect in card.effects())]


def draw_effect(game: GameState, faction: str, strength: Strength) -> Effect | None:
    """By lot among those that can apply, at that strength or else at the next one down."""
    strengths = list(Strength)
    for level in reversed(strengths[: strengths.index(strength) + 1]):
        possible = {
            effect.key: effect
            for effect in all_effects(game.rules)
            if (effect.favours, effect.strength) == (faction, level) and effect.reaches(game)
        }
        if possible:
            return possible[shuffled(game.seed, "effect", possible)[0]]
    return None
