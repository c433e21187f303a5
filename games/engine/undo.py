"""Undoing the host's entries."""

from contextlib import suppress
from dataclasses import dataclass

from .basics.phrases import Refused
from .basics.stored import Stored, dumps, loads, owner_of
from .options import Choice
from .state import Aside, Board, GameState, Irreversible, UndoPoint


@dataclass
class Snapshot(Stored, key="snapshot"):
    board: Board
    asides: dict[str, Aside]
    events: int
    now: float


def add_undo_point(game: GameState, step: str, choice: Choice) -> UndoPoint:
    """Call it just before that entry is applied."""
    asides = {key: aside for key, aside in game.asides.items() if aside.undoable}
    before = dumps(Snapshot(game.board, asides, len(game.log), game.clock.now))
    game.undo_points.append(UndoPoint(step, choice, before))
    return game.undo_points[-1]


def apply_irreversibly(game: GameState, change: Irreversible) -> None:
    """Make the change now, and again if the latest entry is undone."""
    change.apply(game)
    game.run_agenda()
    if game.undo_points:
        game.undo_points[-1].since.append(change)


def open_round(game: GameState) -> None:
    """The latest entry made night fall: forget all that came before the last round's entries.

    Those stay, because undoing this nightfall makes their round the current one again.
    """
    forbid_undoing_nightfall(game)
    game.undo_points[-1].opens_round = True


def forbid_undo(game: GameState) -> None:
    """Nothing entered so far can be undone."""
    game.undo_points.clear()


def forbid_undoing_nightfall(game: GameState) -> None:
    """The latest nightfall, and all before it, can no longer be undone."""
    starts = [place for place, point in enumerate(game.undo_points) if point.opens_round]
    if starts:
        del game.undo_points[: starts[-1] + 1]


def undo_last_entry(game: GameState) -> None:
    """Raises `Refused` if there is none that can be undone."""
    if not game.undo_points:
        raise Refused("refused.nothing_to_undo")
    point = game.undo_points.pop()
    before = loads(point.before, Snapshot, owner_of(type(game.rules)))
    # A clock that the entry stopped gets back the time it had; one that ran on is not set back.
    stopped_for = game.clock.now - before.now
    game.asides = {
        key: aside if key in game.asides else aside.postponed(stopped_for)
        for key, aside in before.asides.items()
    } | {key: aside for key, aside in game.asides.items() if not aside.undoable}
    game.board = before.board
    del game.log[before.events :]
    for change in point.since:
        with suppress(Refused):
            apply_irreversibly(game, change)
    game.rules.after_undo(game)
