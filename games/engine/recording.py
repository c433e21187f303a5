"""Turning a game into the records that history keeps."""

from dataclasses import replace

from .basics.records import GameRecords, SeatRecord
from .state import GameState
from .surveys.hunches import hunch_records
from .titles.assigning import assign_titles
from .titles.story import Story


def records_of(game: GameState) -> GameRecords:
    """Nobody has `won`, or has a title, before the end is announced."""
    winners = game.board.ending.winners if game.board.ending and game.over else frozenset()
    seats = tuple(
        SeatRecord(
            number=number,
            dealt=game.dealt[number],
            card=seat.card.key,
            faction=seat.card.faction,
            died_of=seat.death.cause if seat.death else None,
            left=seat.left,
            won=number in winners,
        )
        for number, seat in enumerate(game.seats)
    )
    records = GameRecords(seats, tuple(game.log), (*game.rules.records(game), *hunch_records(game)))
    if not game.over:
        return records
    records = replace(records, disclosed=tuple(game.rules.disclosed(game)))
    titles = assign_titles(game.rules.titles, Story(records, game.rules.hands_in_favour))
    titled = zip(seats, titles, strict=True)
    return replace(
        records, seats=tuple(replace(seat, title=key, reason=why) for seat, (key, why) in titled)
    )
