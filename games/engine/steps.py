"""The kinds of thing that can be waiting to happen."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from .options import ON, Choice, Option
from .phrases import Line, SeatId, aloud, secret
from .stored import Stored

if TYPE_CHECKING:
    from .state import Game


@dataclass(frozen=True)
class Step(Stored):
    """Something on the agenda."""

    family = "step."

    def run(self, game: Game) -> list[Step] | None:
        """Do what needs nobody and return what follows, or return None to wait for the host."""
        raise NotImplementedError


@dataclass(frozen=True)
class Decision(Step):
    """A step that waits for the host.

    Its script and options are worked out from the game each time they are needed, and `run` is
    asked again after every command. That is all it takes to cope with a player who leaves.
    """

    #: Whether the host is entering or confirming a show of hands at this step.
    counts_hands: ClassVar[bool] = False

    def run(self, game: Game) -> list[Step] | None:
        return None

    def script(self, game: Game) -> list[Line]:
        return [aloud(f"{self.key}.say")]

    def options(self, game: Game) -> list[Option]:
        """What may be entered, the usual thing first."""
        return [ON]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        """Apply a choice that has been checked, and return the steps that come of it."""
        return []


@dataclass(frozen=True)
class Aside(Stored):
    """Something timed that blocks nobody. A game holds one of each kind at most, under its key."""

    family = "aside."
    #: Whether undo puts it back as it was.
    rewinds: ClassVar[bool] = True
    deadline: float

    def open(self, game: Game) -> None:
        game.asides[self.key] = self

    @classmethod
    def close(cls, game: Game) -> None:
        game.asides.pop(cls.key, None)

    def expire(self, game: Game) -> None:
        """Its time is up, and it has just been closed."""
        raise NotImplementedError

    def after_outage(self, game: Game) -> Aside | None:
        """The server was down while it ran. Returns what takes its place, if that matters."""
        return None

    def token_for(self, game: Game, seat: SeatId) -> str | None:
        """What a reply from that seat must quote, if the seat is being asked something."""
        return None

    def reply(self, game: Game, seat: SeatId, position: int) -> None:
        """A seat that is being asked has tapped the choice at that position."""
        raise NotImplementedError


def run_agenda(game: Game) -> None:
    """Go on through the agenda as far as the next step that waits."""
    while game.board.agenda:
        step = game.board.agenda[0]
        follow = step.run(game)
        if follow is None:
            return
        game.board.agenda[:1] = follow


@contextmanager
def losing_voters(game: Game) -> Iterator[None]:
    """Runs the agenda afterwards. If a count of hands goes on without someone, the host is told."""
    was_counting, voters = _counting_hands(game), game.living()
    yield
    run_agenda(game)
    lost = [seat for seat in voters if not game.seats[seat].alive]
    if lost and was_counting and _counting_hands(game):
        game.board.cue += (secret("hands.voters_lost", *lost),)


def _counting_hands(game: Game) -> bool:
    return any(isinstance(step, Decision) and step.counts_hands for step in game.board.agenda[:1])
