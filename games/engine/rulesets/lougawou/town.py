"""What every part of Lougawou's rules shares: its marks, its causes of death and its notes."""

from dataclasses import dataclass
from typing import ClassVar

from games.engine.basics.causes import Cause
from games.engine.basics.events import EventKind
from games.engine.basics.factions import TOWN
from games.engine.basics.marks import Bond, Mark
from games.engine.basics.notes import UndoableNotes
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.options import Target
from games.engine.state import Card, GameState
from games.engine.steps.night import Attack, Protection, attacks_on_the_living
from games.engine.steps.targets import targets


class LougawouCause(Cause):
    PACK_ATTACK = "attack"
    BANKRUPTCY = "bankruptcy"


@dataclass(frozen=True)
class Mayor(Mark, key="mayor"):
    """Their hand counts double, and they break ties."""


@dataclass(frozen=True)
class Partner(Bond, key="partner"):
    #: Whether this is the one who chose the other.
    chose: bool = False


@dataclass
class LougawouCard(Card):
    #: Whether its power is one of those that the town can lose.
    town_power: ClassVar[bool] = False


@dataclass
class TownCard(LougawouCard):
    faction = TOWN


@dataclass(frozen=True)
class ProtectionFromThePack(Protection):
    """It stops the pack's attack and no other, and is then worded as `stopped.KEY`."""

    def stops(self, game: GameState, attack: Attack) -> bool:
        return attack.cause == LougawouCause.PACK_ATTACK

    def after_stopping(self, game: GameState, attack: Attack) -> None:
        game.log_event(EventKind.CHOICE, Phrase(f"stopped.{self.key}", who=(self.target,)))


@dataclass
class Town(UndoableNotes, key="town"):
    powers_lost: bool = False
    election_due: bool = False
    elections: int = 0
    #: The dead Mayor who has yet to be asked for an heir.
    late_mayor: SeatId | None = None


def has_power(game: GameState, card: type[Card]) -> bool:
    """False for a town power, once La Potomitan has been condemned."""
    losable = issubclass(card, LougawouCard) and card.town_power
    return not (losable and game.read_undoable(Town).powers_lost)


def mayor(game: GameState) -> SeatId | None:
    return next(iter(game.marked(Mayor)), None)


def quarries(game: GameState) -> list[SeatId]:
    """Whom the pack has chosen tonight, less any who have left."""
    attacks = attacks_on_the_living(game)
    return [each.target for each in attacks if each.cause == LougawouCause.PACK_ATTACK]


def only_quarries(game: GameState) -> tuple[Target, ...]:
    """Every seat in order, with all but the quarries barred."""
    taken = quarries(game)
    return targets(game, lambda seat: "" if seat in taken else "barred.not_quarry")
