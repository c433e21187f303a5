"""Peeking, where nobody's eyes are closed: lots say what she sees, and whether she is seen."""

from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.lots import drawn_below, shuffled
from games.engine.basics.notes import UndoableNotes
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.options import Pairs
from games.engine.state import GameState

CAUGHT_ONE_IN = 3
GLIMPSED = "night.glimpse"
CAUGHT = "fact.caught"


@dataclass
class Peeks(UndoableNotes, key="peeks"):
    #: Each night on which someone was caught, and their seat.
    caught: Pairs = ()


def peek(game: GameState, seat: SeatId, hunters: list[SeatId]) -> None:
    """She is given one of the `hunters` and one other player, in the order of their seats."""
    purpose = f"peek/{game.round}"
    hunter = shuffled(game.seed, f"{purpose}/hunter", hunters)[:1]
    others = (other for other in game.living() if other not in (seat, *hunter))
    pair = tuple(sorted(hunter + shuffled(game.seed, f"{purpose}/other", others)[:1]))
    seen = Phrase(GLIMPSED, seat, pair, number=game.round)
    if not hunter:
        seen = Phrase("night.no_glimpse", seat, number=game.round)
    game.log_event(EventKind.CHOICE, seen, known_to=(seat,))
    if hunter and drawn_below(game.seed, f"{purpose}/caught", CAUGHT_ONE_IN) == 0:
        game.edit_undoable(Peeks).caught += ((game.round, seat),)
        game.log_event(EventKind.CHOICE, Phrase("night.caught", by=seat, number=game.round))


def caught(game: GameState) -> list[Phrase]:
    """What the pack's phones say of it, each from its morning."""
    return [
        Phrase(CAUGHT, who=(seat,), number=night)
        for night, seat in game.read_undoable(Peeks).caught
        if night < game.round or not game.at_night
    ]
