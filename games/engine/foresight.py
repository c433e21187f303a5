"""What an entry would do, found by making it in a copy of the game."""

from collections import Counter
from dataclasses import dataclass

from .basics.events import Event
from .basics.factions import Ending
from .commands import Answer, apply
from .saving import load, save
from .state import GameState


@dataclass(frozen=True)
class Foresight:
    """For the host alone."""

    events: tuple[Event, ...]
    #: The cards that would join the public list.
    added_cards: tuple[str, ...]
    #: The step that would come up, if it is not the one that the table is at.
    step: str
    ending: Ending | None


def foresee(game: GameState, entry: Answer) -> Foresight:
    """Raises `Refused` if the entry would be."""
    after = load(save(game))
    apply(after, entry, game.clock.wall)
    step = after.decisions()[0].key
    return Foresight(
        events=tuple(after.log[len(game.log) :]),
        added_cards=tuple(Counter(after.deck) - Counter(game.deck)),
        step="" if after.board.ending or step == game.decisions()[0].key else step,
        ending=after.board.ending,
    )
