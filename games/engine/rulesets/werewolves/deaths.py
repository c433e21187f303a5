"""Dying, and the broken heart that follows."""

from dataclasses import replace
from itertools import islice

from games.engine.basics.causes import Cause
from games.engine.basics.events import EventKind
from games.engine.basics.phrases import Line, SeatId, aloud
from games.engine.state import GameState, Step
from games.engine.steps.night import Attack, stopped_by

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
    """A living player whose lover has just died dies too. One who was revived since does not."""
    for number, seat in enumerate(game.seats):
        if (lover := seat.mark(Lover)) and seat.alive and lover.other in untold(game):
            die(game, number, WerewolvesCause.HEARTBREAK)


def untold(game: GameState) -> list[SeatId]:
    """The dead whom the table does not know of, in the order in which they died."""
    count = sum(1 for seat in game.seats if seat.death and not seat.death.told)
    deaths = (event for event in reversed(game.log) if event.kind == EventKind.DEATH)
    return [event.phrase.who[0] for event in islice(deaths, count)][::-1]


def telling(game: GameState) -> list[Line]:
    """Who died and from what, with their cards unless those stay hidden."""
    lines = []
    for seat in untold(game):
        if death := game.seats[seat].death:
            lines.append(aloud(f"death.{death.cause}", seat))
            if game.is_turned_by(seat, death.cause):
                lines.append(aloud("turned", seat, card=game.seats[seat].card.key))
    return lines


def tell(game: GameState) -> list[Step]:
    """Every screen learns of the untold deaths. Returns what their cards set off."""
    follow = []
    for seat in untold(game):
        held = game.seats[seat]
        if death := held.death:
            held.death = replace(death, told=True, turned=game.is_turned_by(seat, death.cause))
            follow += held.card.on_death(game, seat)
    return follow


def die_by_day(game: GameState, seat: SeatId, cause: Cause) -> list[Step]:
    """The room is told at once, of a broken heart too. Returns what their cards set off."""
    die(game, seat, cause)
    break_hearts(game)
    game.board.cue += tuple(telling(game))
    return tell(game)
