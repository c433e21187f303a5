"""What the dead of Saint-Pierre watch, under the house rule that lets them."""

from itertools import groupby

from games.engine.basics.phrases import Phrase, SeatId
from games.engine.state import GameState
from games.engine.steps import watching

from .town import Town


def watches(game: GameState, seat: SeatId) -> bool:
    """A Mayor names their heir first, though a harpoon may come before that."""
    return watching.watches(game, seat) and game.read_undoable(Town).late_mayor != seat


def watched(game: GameState, seat: SeatId) -> list[Phrase]:
    """Every card, then the choices under the number of their night."""
    if not watches(game, seat):
        return []
    phrases = watching.every_card(game)
    for night, events in groupby(watching.watched_choices(game, seat), lambda each: each.round):
        phrases += [Phrase("watch.night", number=night), *(event.phrase for event in events)]
    return phrases
