"""The dead watch everything."""

from dataclasses import dataclass

from games.engine.basics.events import Event, EventKind
from games.engine.basics.panels import Panel
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.state import GameState, LastAct


@dataclass(frozen=True)
class WatchingPanel(Panel):
    """Tells one of the dead where the secrets are."""

    key = "watching"


def watches(game: GameState, seat: SeatId) -> bool:
    """Once the table has heard of this player's death, and they have nothing left to decide."""
    held = game.seats[seat]
    if not (game.settings.dead_watch and held.death and held.death.told) or held.left:
        return False
    return not any(isinstance(step, LastAct) and step.by == seat for step in game.board.agenda)


def every_card(game: GameState) -> list[Phrase]:
    held = [seat.card.key for seat in game.seats]
    return [
        Phrase("watch.card", who=tuple(n for n, card in enumerate(held) if card == key), card=key)
        for key, _ in game.rules.count_cards(held)
    ]


def watched_choices(game: GameState, seat: SeatId) -> list[Event]:
    """The nights' choices, less those that the player's phone shows already."""
    return [
        event
        for event in game.log
        if event.kind == EventKind.CHOICE and not event.unwatched and seat not in event.known_to
    ]
