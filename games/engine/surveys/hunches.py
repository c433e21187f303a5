"""What the idle said at night of those who were then of the pack. It changes nothing but titles."""

from dataclasses import dataclass

from games.engine.basics.factions import PACK
from games.engine.basics.notes import UndoableNotes
from games.engine.basics.phrases import SeatId
from games.engine.basics.records import Record
from games.engine.state import GameState
from games.engine.titles.hunches import HunchRecord


@dataclass
class Hunches(UndoableNotes, key="hunches"):
    #: The fields of a `HunchRecord`, for each player and each of the pack whom they spoke of.
    held: tuple[tuple[SeatId, SeatId, int, int], ...] = ()


def note_opinions(game: GameState, opinions: list[tuple[SeatId, SeatId, bool]]) -> None:
    """Each is who spoke, of whom, and whether they trust them."""
    hunches = game.edit_undoable(Hunches)
    held = {(seat, about): (suspected, trusted) for seat, about, suspected, trusted in hunches.held}
    for seat, about, trusts in opinions:
        if game.seats[about].card.faction == PACK:
            suspected, _ = held.get((seat, about), (0, 0))
            held[seat, about] = (suspected, game.round) if trusts else (suspected or game.round, 0)
    hunches.held = tuple((*pair, *nights) for pair, nights in held.items())


def hunch_records(game: GameState) -> list[Record]:
    """None before the end, so that no row holds a secret."""
    return [HunchRecord(*each) for each in game.read_undoable(Hunches).held] if game.over else []
