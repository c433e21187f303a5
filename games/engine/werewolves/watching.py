"""The dead watch everything."""

from dataclasses import dataclass

from ..panels import Panel
from ..phrases import Phrase, SeatId
from ..state import Game
from .village import DEAD_WATCH


@dataclass(frozen=True)
class WatchingPanel(Panel):
    """Tells one of the dead where the secrets are."""

    key = "watching"


def watches(game: Game, seat: SeatId) -> bool:
    """From the moment at which the table hears of this player's death."""
    held = game.seats[seat]
    return bool(game.options[DEAD_WATCH.key] and held.death and held.death.told and not held.left)


def watched(game: Game, seat: SeatId) -> list[Phrase]:
    """Every card and every night's choices, for a player who `watches`."""
    if not watches(game, seat):
        return []
    cards = [
        Phrase("watch.card", who=holders, card=key)
        for key in game.rules.cards
        if (holders := tuple(n for n, card in enumerate(game.dealt) if card == key))
    ]
    choices = (event for event in game.log if event.kind == "choice")
    return cards + [event.phrase for event in choices if seat not in event.known_to]
