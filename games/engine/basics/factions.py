"""The sides that can win. Every rule set has the first two, so that their wins can be compared."""

from dataclasses import dataclass

from .phrases import SeatId
from .stored import Stored

TOWN = "town"
PACK = "pack"
#: That of a card which plays for itself.
ALONE = "alone"
NOBODY = "nobody"
ABANDONED = "abandoned"


@dataclass(frozen=True)
class Ending(Stored, key="ending"):
    """`side` is one of those above, or a rule set's own."""

    side: str
    winners: frozenset[SeatId] = frozenset()
