"""The practice players round one prompt."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Self, TypeVar, cast

from games.engine.basics.marks import Mark
from games.engine.basics.panels import Panel
from games.engine.basics.phrases import SeatId
from games.engine.options import Choice, Option, Pick
from games.engine.state import GameState, LastAct

from .player import PracticePlayer, draw, suspicions

F = TypeVar("F", bound=Option)
Weigh = Callable[[PracticePlayer, SeatId], float]
#: By seat, the hunches of those players who have any.
Hunches = Mapping[SeatId, Mapping[SeatId, float]]


class PracticeTable:
    """It hands each player what they know, and hands a tactic nothing else of the game."""

    def __init__(
        self, game: GameState, options: Sequence[Option], random: Random, hunches: Hunches
    ) -> None:
        self._game = game
        self._hunches = hunches
        self.options = options
        self.random = random
        self.round = game.round

    @cached_property
    def _suspicions(self) -> list[float]:
        return suspicions(self._game)

    def offered(self, options: Sequence[Option]) -> Self:
        """The same players, round another prompt."""
        self.options = options
        return self

    def player(self, seat: SeatId) -> PracticePlayer:
        return PracticePlayer.at(self._game, seat, self._suspicions, self._hunches.get(seat, {}))

    def holder(self, card: str) -> PracticePlayer:
        """The player who answers when that card is called."""
        if isinstance(self._game.board.agenda[0], LastAct):
            return self.last_actor()
        seats = self._game.seats
        holders = (number for number, seat in enumerate(seats) if seat.card.key == card)
        return self.player(max(holders, key=lambda number: seats[number].alive))

    def last_actor(self) -> PracticePlayer:
        """The dead player whose decision it is."""
        return self.player(cast("LastAct", self._game.board.agenda[0]).by)

    def wearer(self, badge: type[Mark]) -> PracticePlayer:
        """The player who has that public mark."""
        return self.player(self._game.marked(badge)[0])

    def host_panels(self) -> list[Panel]:
        return self._game.rules.host_panels(self._game)

    def form(self, kind: type[F]) -> F:
        return next(option for option in self.options if isinstance(option, kind))

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def usual(self) -> Choice | None:
        """The first option, filled in at random, or nothing while it is barred."""
        return None if self.options[0].barred else self.options[0].sample(self.random)

    def point(self, player: PracticePlayer, weigh: Weigh = lambda player, seat: 1) -> Choice:
        """That player fills in the prompt's `Pick`."""
        form = self.form(Pick)
        weights = {seat: weigh(player, seat) for seat in form.legal}
        return Choice(form.verb, draw(self.random, weights, form.count or 1))
