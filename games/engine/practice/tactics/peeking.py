"""What a practice Little Girl glimpses, and what she risks. No host is told, so lots decide."""

from functools import lru_cache
from random import Random

from games.engine.basics.phrases import SeatId
from games.engine.practice.glimpses import weights_of
from games.engine.practice.player import CERTAIN
from games.engine.practice.table import Hunches
from games.engine.rulesets.werewolves.cards.little_girl import LittleGirl
from games.engine.rulesets.werewolves.village import PackCard
from games.engine.state import GameState

#: The odds, each night, that she glimpses a Werewolf. One alone has only to point, while
#: several must stir and make signs until they agree.
GLIMPSES_ONE_ALONE = 0.2
GLIMPSES_EACH_OF_SEVERAL = 0.9
#: The odds, each night that she glimpses any, that they see her too.
CAUGHT = 1 / 3

Pair = tuple[SeatId, SeatId]


def hunches_from_peeking(game: GameState) -> Hunches:
    """Hers, and those of the Werewolves once they have caught her. Each counts from its morning."""
    girl = game.holder(LittleGirl)
    if girl is None:
        return {}
    pack = [n for n, seat in enumerate(game.seats) if isinstance(seat.card, PackCard)]
    seen: list[Pair] = []
    theirs = {}
    for night in range(1, game.round + (not game.at_night)):
        others = tuple(
            n
            for n, seat in enumerate(game.seats)
            if n != girl and not seat.left and (seat.death is None or seat.death.round >= night)
        )
        pairs, caught = _peek(game.seed, night, others, tuple(n for n in pack if n in others))
        seen += pairs
        if caught:
            theirs[girl] = CERTAIN
    return {girl: weights_of(game, seen)} | dict.fromkeys(pack, theirs)


@lru_cache(maxsize=256)
def _peek(
    seed: str, night: int, others: tuple[SeatId, ...], hunters: tuple[SeatId, ...]
) -> tuple[list[Pair], bool]:
    """For each glimpse, a hunter and whom she cannot tell from them; and whether she was caught."""
    lots = Random(f"{seed}/peek/{night}")
    odds = GLIMPSES_ONE_ALONE if len(hunters) == 1 else GLIMPSES_EACH_OF_SEVERAL
    pairs = [
        (hunter, lots.choice([n for n in others if n != hunter]))
        for hunter in hunters
        if len(others) > 1 and lots.random() < odds
    ]
    return pairs, bool(pairs) and lots.random() < CAUGHT
