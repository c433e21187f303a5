"""The order of a night, and the attacks and protections that its calls leave for dawn.

A card that kills calls `attack`, and one that protects calls `protect` with a `Protection` of its
own. The step that resolves the night then asks `stopped_by`, and so names no card.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import ClassVar

from games.engine.basics.causes import Cause, SharedCause
from games.engine.basics.notes import NightNotes
from games.engine.basics.phases import Phase, Turn
from games.engine.basics.phrases import SeatId
from games.engine.basics.stored import Stored
from games.engine.state import Card, GameState, Step

from .dealing import touches
from .own_cards import own_calls


def begin_night(game: GameState, own_steps: Mapping[Turn, Step]) -> list[Step]:
    """Start a round, and return its night's steps. The rule set's `own_steps` open their turns."""
    board = game.board
    board.round += 1
    board.phase, board.moment = Phase.NIGHT, ""
    board.notes = {
        key: each for key, each in board.notes.items() if not isinstance(each, NightNotes)
    }
    for seat in game.living():
        game.keep_called(type(game.seats[seat].card))
        game.seats[seat].card.at_nightfall(game)
    steps = touches(game)
    for turn in Turn:
        steps += [own_steps[turn]] if turn in own_steps else []
        steps += [
            s for card in game.rules.cards.values() if card.turn == turn for s in card.calls()
        ]
        steps += own_calls(game) if turn == Turn.OWN_CARDS else []
    return steps


@dataclass(frozen=True)
class Attack(Stored, key="attack"):
    target: SeatId
    cause: Cause


class Precedence(IntEnum):
    """Which of several protections acts: the first here, and then the one chosen earliest."""

    REPLACES_THE_ATTACK = auto()
    CALLS_THE_ATTACK_OFF = auto()
    CHOSEN_TONIGHT = auto()
    GIVEN_EARLIER = auto()
    OWN_CARD = auto()


@dataclass(frozen=True)
class Protection(Stored):
    """Something that may keep its `target` alive tonight."""

    family = "protection."
    precedence: ClassVar[Precedence] = Precedence.CHOSEN_TONIGHT
    target: SeatId

    def stops(self, game: GameState, attack: Attack) -> bool:
        """Whether it would stop that attack on its target. This must change nothing."""
        return True

    def after_stopping(self, game: GameState, attack: Attack) -> None:
        """It has stopped that attack: log it, and spend whatever that costs."""
        raise NotImplementedError


@dataclass
class Shielded(Card):
    """A card that protects its holder without being called."""

    def shield(self, seat: SeatId) -> Protection | None:
        """None once it is spent."""
        raise NotImplementedError


@dataclass
class Tonight(NightNotes, key="tonight"):
    """In the order in which they were chosen. None of them does anything before dawn."""

    attacks: tuple[Attack, ...] = ()
    protections: tuple[Protection, ...] = ()


def attack(game: GameState, target: SeatId, cause: Cause) -> None:
    """The target will die at dawn, unless something stops it."""
    game.edit_undoable(Tonight).attacks += (Attack(target, cause),)


def protect(game: GameState, protection: Protection) -> None:
    game.edit_undoable(Tonight).protections += (protection,)


def attacks_on_the_living(game: GameState) -> list[Attack]:
    return [each for each in game.read_undoable(Tonight).attacks if game.seats[each.target].alive]


def stopped_by(
    game: GameState, attack: Attack, others: Iterable[Protection] = ()
) -> Protection | None:
    """What stops it, among tonight's protections, its target's own card and these `others`."""
    if attack.cause == SharedCause.CORRECTION:
        return None
    card = game.seats[attack.target].card
    shield = card.shield(attack.target) if isinstance(card, Shielded) else None
    stopping = [
        each
        for each in (*game.read_undoable(Tonight).protections, *others, shield)
        if each and each.target == attack.target and each.stops(game, attack)
    ]
    return min(stopping, key=lambda protection: protection.precedence, default=None)
