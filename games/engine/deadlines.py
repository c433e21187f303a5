"""Deadlines that fall due, and those that passed while the server was down."""

from dataclasses import dataclass

from .basics.phrases import Refused
from .state import Aside, GameState, Irreversible
from .undo import apply_irreversibly

#: A deadline found later than this means that nothing was there to wake the game.
OUTAGE_SECONDS = 3


def timed(game: GameState) -> list[Aside]:
    return [aside for aside in game.asides.values() if aside.is_timed]


def expire(game: GameState, *, outage: bool = False) -> None:
    """Renew what an outage has spoilt, then end what is due, the earliest first."""
    for aside in timed(game):
        missed = game.clock.now - aside.deadline > OUTAGE_SECONDS
        if (missed or (outage and not game.clock.paused)) and (fresh := aside.after_outage(game)):
            _apply(game, aside, Renewal(fresh))
    while due := [aside for aside in timed(game) if aside.deadline <= game.clock.now]:
        first = min(due, key=lambda aside: aside.deadline)
        _apply(game, first, Expiry(first.key))


def _apply(game: GameState, aside: Aside, change: Irreversible) -> None:
    if aside.undoable:
        apply_irreversibly(game, change)
    else:
        change.apply(game)
        game.run_agenda()


@dataclass(frozen=True)
class Expiry(Irreversible, key="expiry"):
    """The time of the aside with that key ran out."""

    aside: str

    def apply(self, game: GameState) -> None:
        if self.aside not in game.asides:
            raise Refused("refused.stale")
        game.asides.pop(self.aside).expire(game)


@dataclass(frozen=True)
class Renewal(Irreversible, key="renewal"):
    """That aside took the place of one that an outage had spoilt."""

    aside: Aside

    def apply(self, game: GameState) -> None:
        if self.aside.key not in game.asides:
            raise Refused("refused.stale")
        self.aside.open(game)
