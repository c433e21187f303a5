"""Dying, and the broken heart that follows."""

from dataclasses import replace

from games.engine.basics.causes import Cause
from games.engine.basics.events import EventKind
from games.engine.basics.phrases import Line, SeatId, aloud
from games.engine.state import GameState
from games.engine.steps.night import Attack, stopped_by

from .settings import settings_of
from .village import Lover, WerewolvesCause


def die(game: GameState, seat: SeatId, cause: Cause) -> None:
    """Record a death, which only the host knows of until `tell`."""
    game.kill(seat, cause, public=True, turned=False, told=False)


def resolve_attack(game: GameState, attack: Attack) -> None:
    """Its target dies, unless something stops it or they are already dead or gone."""
    if not game.seats[attack.target].alive:
        return
    if protection := stopped_by(game, attack):
        protection.after_stopping(game, attack)
    else:
        die(game, attack.target, attack.cause)


def break_hearts(game: GameState) -> None:
    """A living player whose lover is dead dies too."""
    for number, seat in enumerate(game.seats):
        if (lover := seat.mark(Lover)) and seat.alive and game.seats[lover.other].death:
            die(game, number, WerewolvesCause.HEARTBREAK)


def untold(game: GameState) -> list[SeatId]:
    """The dead whom the table does not know of, in the order in which they died."""
    dead = (event.phrase.who[0] for event in game.log if event.kind == EventKind.DEATH)
    return [seat for seat in dead if (death := game.seats[seat].death) and not death.told]


def telling(game: GameState) -> list[Line]:
    """Who died and from what, with their cards unless those stay hidden."""
    lines = []
    for seat in untold(game):
        victim = game.seats[seat]
        if victim.death:
            lines.append(aloud(f"death.{victim.death.cause}", seat))
        if not settings_of(game).hidden_cards:
            lines.append(aloud("turned", seat, card=victim.card.key))
    return lines


def tell(game: GameState) -> None:
    """Every screen learns of the untold deaths."""
    for seat in game.seats:
        if seat.death and not seat.death.told:
            seat.death = replace(seat.death, told=True, turned=not settings_of(game).hidden_cards)


def die_by_day(game: GameState, seat: SeatId, cause: Cause) -> None:
    """The room is told at once, of a broken heart too."""
    die(game, seat, cause)
    break_hearts(game)
    game.board.cue += tuple(telling(game))
    tell(game)
