"""The entries of a game's log."""

from dataclasses import dataclass
from enum import StrEnum

from .causes import SharedCause
from .phases import NIGHT_PHASES, Phase
from .phrases import Phrase, SeatId
from .stored import Stored

#: The name of the event by which a player leaves.
LEFT = "left"


class CorrectionEvent(StrEnum):
    """What the host's corrections log. Never change one: history holds them."""

    DOOMED = "correction.doomed"
    KILLED = f"death.{SharedCause.CORRECTION}"
    REVIVED = "correction.revived"
    CARD_GIVEN = "correction.card"
    MAYOR_NAMED = "correction.mayor"
    MAYOR_REMOVED = "correction.no_mayor"
    WINNER_NAMED = "correction.winner"


_CORRECTIONS = frozenset(CorrectionEvent)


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
    #: Whether it is kept even from the dead who watch.
    unwatched: bool = False

    @property
    def is_correction(self) -> bool:
        return self.phrase.name in _CORRECTIONS

    @property
    def at_night(self) -> bool:
        return self.phase in NIGHT_PHASES
