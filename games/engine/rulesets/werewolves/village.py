"""What every part of Werewolves' rules shares: its teams, marks, causes of death and notes."""

from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.events import EventKind
from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.marks import Bond
from games.engine.basics.notes import NightNotes, UndoableNotes
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.state import Card, GameState

VILLAGERS = TOWN
WEREWOLVES = PACK
LOVERS = "lovers"


class WerewolvesCause(Cause):
    DEVOURED = "devoured"
    HEARTBREAK = "heartbreak"
    ELIMINATED = "eliminated"


@dataclass(frozen=True)
class Lover(Bond, key="lover"):
    """One of the two whom Cupid has linked."""


@dataclass
class VillageCard(Card):
    faction = VILLAGERS


@dataclass
class PackCard(Card):
    """Its holders know one another, and hunt together. The Dog, though of their team, does not."""

    faction = WEREWOLVES

    def knows(self, game: GameState, seat: SeatId) -> list[Phrase]:
        others = self.allies(game, seat)
        return [Phrase("fact.pack", who=others) if others else Phrase("fact.pack_alone")]

    def allies(self, game: GameState, seat: SeatId) -> tuple[SeatId, ...]:
        # The dead stay on the list, or it would tell of a death before the host does.
        seats = enumerate(game.seats)
        return tuple(n for n, held in seats if isinstance(held.card, PackCard) and n != seat)


@dataclass
class Kennel(NightNotes, key="kennel"):
    """The Butler keeps it, and the Dog kills only while it is open."""

    shut: bool = False


@dataclass
class Day(UndoableNotes, key="village_day"):
    #: Whether the host was warned, as it began, that its vote is crucial.
    crucial: bool = False
    #: How many of its accusations have failed.
    failed: int = 0


def log_choice(game: GameState, name: str, by: SeatId | None = None, *who: SeatId) -> None:
    """Log a night's choice, or what came of it, as `night.NAME`."""
    game.log_event(EventKind.CHOICE, Phrase(f"night.{name}", by, who, number=game.round))


def lead(game: GameState) -> int:
    """How many more the Villagers' team has alive than the Werewolves'."""
    return len(game.living(VILLAGERS)) - len(game.living(WEREWOLVES))
