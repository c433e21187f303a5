"""The dead watch everything."""

from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.panels import Panel
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.state import GameState

from .settings import settings_of


@dataclass(frozen=True)
class WatchingPanel(Panel):
    """Tells one of the dead where the secrets are."""

    key = "watching"


def watches(game: GameState, seat: SeatId) -> bool:
    """From the moment at which the table hears of this player's death."""
    held = game.seats[seat]
    return bool(settings_of(game).dead_watch and held.death and held.death.told and not held.left)


def watched(game: GameState, seat: SeatId) -> list[Phrase]:
    """Every card and every night's choices, for a player who `watches`."""
    if not watches(game, seat):
        return []
    cards = [
        Phrase("watch.card", who=holders, card=key)
        for key in game.rules.cards
        if (holders := tuple(n for n, card in enumerate(game.dealt) if card == key))
    ]
    choices = (event for event in game.log if event.kind == EventKind.CHOICE)
    return cards + [event.phrase for event in choices if seat not in event.known_to]
