"""The entries of a game's log."""

from dataclasses import dataclass
from enum import StrEnum

from .phases import NIGHT_PHASES, Phase
from .phrases import Phrase, SeatId
from .stored import Stored

#: The name of the event by which a player leaves.
LEFT = "left"


class EventKind(StrEnum):
    #: A card came into a player's hands.
    CARD = "card"
    #: A choice was made at night, or something came of one.
    CHOICE = "choice"
    DEATH = "death"
    #: Hands were raised in a vote.
    HAND = "hand"
    OTHER = "note"


@dataclass(frozen=True)
class Event(Stored, key="event"):
    """Something that happened. The host may read all; a phone what is public or `known_to` it."""

    kind: EventKind
    phrase: Phrase
    round: int
    phase: Phase
    public: bool = False
    known_to: tuple[SeatId, ...] = ()

    @property
    def at_night(self) -> bool:
        return self.phase in NIGHT_PHASES
