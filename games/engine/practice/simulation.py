"""Measuring a deck by playing it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

from games.engine.basics.own_cards import OWN_KEYS, OwnCardText
from games.engine.basics.phrases import SeatId
from games.engine.commands import apply
from games.engine.new_game import deal, shuffle
from games.engine.state import GameState, RuleSet

from .moves import whole_game
from .tactics import TACTICS

DIGITS = 4


@dataclass(frozen=True)
class Figures:
    """`rounds` is a mean. `wins`, by side, and what the tactics have `counted` are shares."""

    games: int
    wins: Mapping[str, float]
    rounds: float
    counted: Mapping[str, float]
    #: The deck's cards that were played as if they had no power.
    unjudged: Sequence[str] = ()
    #: With no host, from nightfall to the morning, when everyone takes `ANSWER_SECONDS` to answer.
    night_seconds: float = 0
    longest_night_seconds: float = 0


def play(game: GameState, random: Random) -> list[float]:
    """Play the game to its announced end, in place. Returns the seconds that each night took."""
    nights, nightfall = [], game.clock.wall
    for command, now in whole_game(lambda: game, random, game.clock.wall):
        was_night = game.at_night
        apply(game, command, now)
        if not was_night:
            nightfall = now
        elif not game.at_night:
            nights.append(now - nightfall)
    return nights


def simulate(
    rules: RuleSet,
    deck: Sequence[str],
    games: int,
    seed: int | str = 0,
    settings: Mapping[str, Any] | None = None,
    phoneless: Collection[SeatId] = (),
) -> Figures:
    """The same arguments give the same figures. Raises `Refused` if the deck cannot be dealt."""
    if games < 1:
        raise ValueError("it takes one game at least")
    tactics = TACTICS[rules.key]
    cards = [key for key, _ in rules.count_cards(deck)]
    blanks = tuple(
        OwnCardText(slot, faction) for key, (faction, slot) in OWN_KEYS.items() if key in cards
    )
    chosen = rules.default_settings.changed(
        tactics.stand_ins() | {"own_cards": blanks} | dict(settings or {})
    )
    wins: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    rounds, nights = 0, []
    for number in range(games):
        own = f"{seed}/{number}"
        game = deal(
            rules, shuffle(sorted(deck), own), seed=own, settings=chosen, phoneless=phoneless
        )
        game.keeps_undo_points = False
        nights += play(game, Random(own))
        wins.update([game.board.ending.side] if game.board.ending else [])
        rounds += game.round
        counts.update(key for key, happened in tactics.counted.items() if happened(game))
    shares = {side: round(wins[side] / games, DIGITS) for side in tactics.sides}
    counted = {key: round(counts[key] / games, DIGITS) for key in tactics.counted}
    unplayed = OWN_KEYS.keys() | (() if chosen.no_host else tactics.unjudged)
    unjudged = [key for key in cards if key in unplayed]
    lengths = (round(fmean(nights), 1), round(max(nights), 1)) if chosen.no_host else ()
    return Figures(games, shares, round(rounds / games, DIGITS), counted, unjudged, *lengths)
