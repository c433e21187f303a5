"""What practice players make of the peeks of a game with no host, which their phones tell them."""

from collections import defaultdict
from collections.abc import Iterable

from games.engine.basics.factions import PACK
from games.engine.basics.phrases import SeatId
from games.engine.state import GameState
from games.engine.surveys.peeking import CAUGHT, GLIMPSED, caught

from .player import CERTAIN
from .table import Hunches

#: How much more she suspects each of the two between whom she saw something move.
SUSPECT = 5.0


def weights_of(game: GameState, pairs: Iterable[tuple[SeatId, ...]]) -> dict[SeatId, float]:
    """How much more she suspects each player, for these pairs of which one hunted."""
    weights: dict[SeatId, float] = defaultdict(lambda: 1.0)
    for unexplained in (_unexplained(game, pair) for pair in pairs):
        for seat in unexplained:
            weights[seat] *= CERTAIN if len(unexplained) == 1 else SUSPECT
    return dict(weights)


def _unexplained(game: GameState, pair: tuple[SeatId, ...]) -> list[SeatId]:
    """Those of the two whose cards are still face down, unless the other's was of the pack."""
    turned = [n for n in pair if (death := game.seats[n].death) and death.turned]
    if any(game.seats[n].card.faction == PACK for n in turned):
        return []
    return [n for n in pair if n not in turned]


def hunches_from_phones(game: GameState) -> Hunches:
    pairs = defaultdict(list)
    for event in game.log:
        if event.phrase.name == GLIMPSED:
            pairs[event.known_to[0]].append(event.phrase.who)
    hunches = {seat: weights_of(game, seen) for seat, seen in pairs.items()}
    for seat in game.living(PACK) if caught(game) else ():
        told = game.rules.stand_in.facts(game, seat)
        hunches[seat] = {fact.who[0]: CERTAIN for fact in told if fact.name == CAUGHT}
    return hunches
