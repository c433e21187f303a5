"""What stays with a player when their card changes hands."""

from dataclasses import dataclass

from .phrases import SeatId
from .stored import Stored


@dataclass(frozen=True)
class Mark(Stored):
    """A seat has one of each kind at most."""

    family = "mark."


@dataclass(frozen=True)
class Bond(Mark):
    """The player dies when the `other` does, and both of them know it."""

    other: SeatId
