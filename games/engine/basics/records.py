"""A game as plain records, which history keeps and from which titles are given."""

from dataclasses import dataclass
from typing import ClassVar

from .causes import Cause
from .events import Event
from .phrases import Phrase, SeatId


@dataclass(frozen=True)
class SeatRecord:
    """How the game stands for one seat. `reason` says why it got its `title`."""

    number: SeatId
    dealt: str
    card: str
    faction: str
    died_of: Cause | None
    left: bool
    won: bool
    title: str = ""
    reason: Phrase | None = None


@dataclass(frozen=True)
class Record:
    """One of a rule set's own records. Its fields are JSON scalars, each with `stored_as`."""

    #: The key under which history keeps this class.
    kind: ClassVar[str]
    #: Whether history leaves it out for as long as the host keeps the nights closed.
    of_the_night: ClassVar[bool] = False

    @classmethod
    def kinds(cls) -> dict[str, type["Record"]]:
        return {each.kind: each for each in cls.__subclasses__()}


@dataclass(frozen=True)
class GameRecords:
    """`events` only grows, but for undo; an event's place in it is the order of the story."""

    seats: tuple[SeatRecord, ...] = ()
    events: tuple[Event, ...] = ()
    own: tuple[Record, ...] = ()
    #: What the announced end tells everyone besides the cards.
    disclosed: tuple[Phrase, ...] = ()
