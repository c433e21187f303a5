"""Settling a choice that several players make by pointing."""

from collections import Counter

from games.engine.basics.events import EventKind
from games.engine.basics.lots import shuffled
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.options import Choice, Hands, Option, Target, legal, pick
from games.engine.state import GameState

AGREED = "pack"
DIVIDED = "point"


def hunt_options(hunters: list[SeatId], prey: tuple[Target, ...], count: int = 1) -> list[Option]:
    """They agree on `count` players, or each of them points."""
    count = min(count, len(legal(prey)))
    options = pick(AGREED, prey, count)
    if options:
        options.append(
            Hands(verb=DIVIDED, targets=prey, voters=tuple(hunters), each=count, least=count)
        )
    return options


def most_pointed(game: GameState, choice: Choice, count: int = 1) -> tuple[SeatId, ...]:
    """Whom a choice from `hunt_options` takes: the most pointed at, or lots among them."""
    if choice.verb == AGREED:
        return choice.seats
    for hunter, target in choice.hands:
        game.log_event(EventKind.CHOICE, Phrase("night.pointed", by=hunter, who=(target,)))
    pointed = Counter(target for _, target in choice.hands)
    # The purpose is part of the draw, so another word would change games in progress.
    drawn = shuffled(game.seed, f"fingers/{game.round}", pointed)
    return tuple(sorted(drawn, key=lambda seat: -pointed[seat])[:count])
