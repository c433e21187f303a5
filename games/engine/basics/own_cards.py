"""What a host writes on a card of their own."""

from dataclasses import dataclass
from enum import StrEnum

from .factions import PACK, TOWN
from .stored import Stored

MOST_OWN_CARDS = 4
OWN_FACTIONS = (TOWN, PACK)


class Called(StrEnum):
    NEVER = "never"
    FIRST_NIGHT = "first_night"
    EVERY_NIGHT = "every_night"


def own_key(faction: str, slot: int) -> str:
    """It holds the faction, so that history knows a card's without its text."""
    return f"own_{faction}_{slot}"


#: The faction and the slot of each key that an own card can have in a game.
OWN_KEYS = {
    own_key(faction, slot): (faction, slot)
    for slot in range(1, MOST_OWN_CARDS + 1)
    for faction in OWN_FACTIONS
}


@dataclass(frozen=True)
class OwnCardText(Stored, key="own_card"):
    """A game's copy of one. Its `slot`, from 1, tells it from the game's others."""

    slot: int
    faction: str
    name: str = ""
    rule: str = ""
    emblem: str = ""
    called: Called = Called.NEVER
    #: What the host says to call it, and at how many players it then points.
    line: str = ""
    points: int = 1

    @property
    def card(self) -> str:
        return own_key(self.faction, self.slot)
