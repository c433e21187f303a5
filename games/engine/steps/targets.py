"""Whom a step lets the host tap."""

from collections.abc import Callable

from games.engine.basics.phrases import SeatId
from games.engine.options import Target
from games.engine.state import GameState


def targets(game: GameState, bar: Callable[[SeatId], str] = lambda seat: "") -> tuple[Target, ...]:
    """Every seat in order: the dead and the gone barred, and the living as `bar` says."""
    return tuple(
        Target(number, "barred.dead" if seat.death else "barred.left" if seat.left else bar(number))
        for number, seat in enumerate(game.seats)
    )


def others(game: GameState, chooser: SeatId) -> tuple[Target, ...]:
    """Every seat in order, with the chooser barred too."""
    return targets(game, lambda seat: "barred.self" if seat == chooser else "")
