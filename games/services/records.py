"""Keeping a game's rows in line with the engine's `records_of`, so that undo strands none."""

from collections.abc import Sequence
from typing import Any

from games.engine import Event, EventKind, GameRecords, Phase, Phrase, Record, SeatRecord, to_keys
from games.models import EVENT_MODELS, Game, Person, RecordRow, Seat

from .roster import borrowed_devices

DEALT = "card.dealt"


def record_deal(game: Game, players: Sequence[Person], records: GameRecords) -> None:
    """Write the first rows of a game that has just been dealt to these players."""
    borrowed = borrowed_devices(players)
    Seat.objects.bulk_create(
        Seat(game=game, regular_id=person.regular_id, borrowed_device=device, **_seat_columns(seat))
        for person, device, seat in zip(players, borrowed, records.seats, strict=True)
    )
    dealt = [
        Event(EventKind.CARD, Phrase(DEALT, who=(seat.number,), card=seat.dealt), 0, Phase.DEAL)
        for seat in records.seats
    ]
    _insert_events(game, [(0, event) for event in dealt] + list(enumerate(records.events, 1)))
    _update_own_records(game, (), records.own)


def record_holder(game_id: int | None, regular_id: int, person: Person) -> None:
    """Any seat of that regular in that game is now this person's, on the phone that they hold."""
    [borrowed] = borrowed_devices([person])
    seat = Seat.objects.filter(game=game_id or 0, regular=regular_id)
    seat.update(regular=person.regular_id, borrowed_device=borrowed)


def record_changes(game: Game, before: GameRecords, after: GameRecords) -> None:
    """Write what one command has changed, which may mean deleting rows."""
    for old, new in zip(before.seats, after.seats, strict=True):
        if old != new:
            game.seats.filter(number=new.number).update(**_seat_columns(new))
    kept = _common_start(before.events, after.events)
    for kind in {event.kind for event in before.events[kept:]}:
        EVENT_MODELS[kind].objects.filter(game=game, position__gt=kept).delete()
    _insert_events(game, list(enumerate(after.events[kept:], kept + 1)))
    _update_own_records(game, before.own, after.own)


def _seat_columns(seat: SeatRecord) -> dict[str, object]:
    return {
        "number": seat.number,
        "dealt": seat.dealt,
        "card": seat.card,
        "faction": seat.faction,
        "dead": seat.died_of is not None,
        "left": seat.left,
        "won": seat.won,
        "title": seat.title,
        "reason": seat.reason and to_keys(seat.reason),
    }


def _update_own_records(game: Game, before: Sequence[Record], after: Sequence[Record]) -> None:
    for kind in dict.fromkeys(record.kind for record in (*before, *after)):
        old, new = ([each for each in side if each.kind == kind] for side in (before, after))
        kept = _common_start(old, new)
        if old[kept:]:
            game.records.filter(kind=kind, position__gte=kept).delete()
        if new[kept:]:
            RecordRow.objects.bulk_create(
                RecordRow(game=game, position=position, kind=kind, fields=to_keys(record))
                for position, record in enumerate(new[kept:], kept)
            )


def _common_start(old: Sequence[object], new: Sequence[object]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((n for n, (a, b) in pairs if a is not b and a != b), min(len(old), len(new)))


def _insert_events(game: Game, events: list[tuple[int, Event]]) -> None:
    for kind in {event.kind for _, event in events}:
        model: Any = EVENT_MODELS[kind]
        model.objects.bulk_create(
            model(
                game=game,
                position=position,
                round=event.round,
                phase=event.phase,
                public=event.public,
                what=event.phrase.name,
                actor=event.phrase.by,
                targets=list(event.phrase.who),
                card=event.phrase.card,
                number=event.phrase.number,
                term=event.phrase.term,
            )
            for position, event in events
            if event.kind == kind
        )
