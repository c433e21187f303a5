"""What a rule set tells the practice players, and the tactics that rule sets share."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar

from games.engine.options import CALL_GAME, NO_CHOICE, Choice, Hands
from games.engine.practice.player import draw
from games.engine.practice.table import PracticeTable, Weigh
from games.engine.state import GameState
from games.engine.steps.pointing import AGREED, DIVIDED
from games.engine.views import SeatView

#: The table's choice at one step, or None if the host should wait.
Tactic = Callable[[PracticeTable], Choice | None]


class Tactics:
    """How practice players play one rule set."""

    #: By step. At any other, and at a decoy, the table does what is `usual`.
    steps: ClassVar[Mapping[str, Tactic]]
    #: The steps beside the main one that the host takes as soon as they are offered.
    urgent: ClassVar[frozenset[str]] = frozenset()
    #: Every way in which a game that is played out can end.
    sides: ClassVar[tuple[str, ...]]
    #: What else a simulation counts the games of, by the key under which it reports them.
    counted: ClassVar[Mapping[str, Callable[[GameState], bool]]] = MappingProxyType({})

    def reply(self, view: SeatView, random: Random) -> int | None:
        """The position that a player taps on the panel that is asking them something."""
        return None

    def stand_ins(self) -> dict[str, Any]:
        """The settings that the web side would supply, for a game played without it."""
        return {}


def points(card: str, weigh: Weigh = lambda player, seat: 1, odds: float = 1) -> Tactic:
    """The card's holder uses it with these odds, on a player drawn by weight."""

    def tactic(table: PracticeTable) -> Choice:
        if not table.chance(odds):
            return Choice(NO_CHOICE.verb)
        return table.point(table.holder(card), weigh)

    return tactic


def hunt(table: PracticeTable) -> Choice:
    """Each hunter points for themselves."""
    form = table.form(Hands)
    hands = []
    for hunter in map(table.player, form.voters):
        weights = {seat: hunter.hunger(seat) for seat in form.legal}
        hands += [(hunter.seat, seat) for seat in draw(table.random, weights, form.each)]
    prey = tuple(sorted({seat for _, seat in hands}))
    return Choice(AGREED, prey) if len(prey) == form.each else Choice(DIVIDED, hands=tuple(hands))


def call_game_or_night(table: PracticeTable) -> Choice | None:
    """The host calls the game as soon as that is offered."""
    return Choice(CALL_GAME.verb) if CALL_GAME in table.options else table.usual()
