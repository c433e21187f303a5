"""The practice players round one prompt."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from games.engine.basics.marks import Mark
from games.engine.basics.panels import Panel
from games.engine.basics.phrases import SeatId
from games.engine.options import Choice, Option, Pick
from games.engine.state import GameState

from .player import PracticePlayer, draw, suspicions

F = TypeVar("F", bound=Option)
Weigh = Callable[[PracticePlayer, SeatId], float]


class PracticeTable:
    """It hands each player what they know, and hands a tactic nothing else of the game."""

    def __init__(self, game: GameState, options: Sequence[Option], random: Random) -> None:
        self._game = game
        self.options = options
        self.random = random
        self.round = game.round

    @cached_property
    def _suspicions(self) -> list[float]:
        return suspicions(self._game)

    def player(self, seat: SeatId) -> PracticePlayer:
        return PracticePlayer.at(self._game, seat, self._suspicions)

    def holder(self, card: str) -> PracticePlayer:
        """The player who answers when that card is called."""
        seats = enumerate(self._game.seats)
        return self.player(next(number for number, seat in seats if seat.card.key == card))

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
