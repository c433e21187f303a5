"""The gauge. Only public facts move it."""

from math import ceil

from games.engine.state import GameState

from .mountain import Mountain, awake

FULL = 100
RED_FROM = 70
AFTER_FALSE_ERUPTION = 40

MORNING = "morning"
DEATH = "death"
TIE = "tie"
NO_VERDICT = "no_verdict"
MAYORS_DEATH = "mayors_death"
FALSE_ERUPTION = "false_eruption"

RISES = {MORNING: 10, TIE: 5, NO_VERDICT: 5, MAYORS_DEATH: 5}
#: Shared between the players dealt, this is what one death adds.
ALL_DEATHS = 120


def rise(game: GameState, reason: str) -> None:
    """Does nothing unless Pelée is awake."""
    level = game.read_undoable(Mountain).level
    if awake(game) and level < FULL:
        step = ceil(ALL_DEATHS / len(game.seats)) if reason == DEATH else RISES[reason]
        _move(game, reason, min(level + step, FULL))


def fall_asleep(game: GameState) -> None:
    _move(game, FALSE_ERUPTION, AFTER_FALSE_ERUPTION)


def _move(game: GameState, reason: str, level: int) -> None:
    game.edit_undoable(Mountain).readings += ((game.round, reason, level),)
