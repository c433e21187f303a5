"""Keeping a game's rows in line with the engine's `records_of`, so that undo strands none."""

from collections import defaultdict
from collections.abc import Sequence

from games.engine.phrases import Event, Phrase
from games.engine.records import Records, SeatRecord
from games.engine.stored import to_keys
from games.models import RECORDS, Fact, Game, Record

DEALT = "card.dealt"


def seat_columns(seat: SeatRecord) -> dict[str, object]:
    return {
        "number": seat.number,
        "dealt": seat.dealt,
        "card": seat.card,
        "faction": seat.faction,
        "dead": seat.dead,
        "left": seat.left,
        "won": seat.won,
        "title": seat.title,
        "reason": seat.reason and to_keys(seat.reason),
    }


def record_deal(game: Game, records: Records) -> None:
    dealt = [
        Event("card", Phrase(DEALT, who=(seat.number,), card=seat.dealt), 0, "deal")
        for seat in records.seats
    ]
    _insert(game, [(0, event) for event in dealt] + list(enumerate(records.events, 1)))
    _record_facts(game, Records(), records)


def record_changes(game: Game, before: Records, after: Records) -> None:
    for old, new in zip(before.seats, after.seats, strict=True):
        if old != new:
            game.seats.filter(number=new.number).update(**seat_columns(new))
    kept = _common_start(before.events, after.events)
    for kind in {event.kind for event in before.events[kept:]}:
        RECORDS[kind]._default_manager.filter(game=game, position__gt=kept).delete()
    _insert(game, list(enumerate(after.events[kept:], kept + 1)))
    _record_facts(game, before, after)


def _record_facts(game: Game, before: Records, after: Records) -> None:
    for kind in dict.fromkeys(fact.kind for fact in (*before.own, *after.own)):
        old, new = ([fact for fact in each.own if fact.kind == kind] for each in (before, after))
        kept = _common_start(old, new)
        if old[kept:]:
            game.facts.filter(kind=kind, position__gte=kept).delete()
        Fact.objects.bulk_create(
            Fact(game=game, position=position, kind=kind, fields=to_keys(fact))
            for position, fact in enumerate(new[kept:], kept)
        )


def _common_start(old: Sequence[object], new: Sequence[object]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((n for n, (a, b) in pairs if a is not b and a != b), min(len(old), len(new)))


def _insert(game: Game, events: list[tuple[int, Event]]) -> None:
    rows: dict[type[Record], list[Record]] = defaultdict(list)
    for position, event in events:
        model, phrase = RECORDS[event.kind], event.phrase
        rows[model].append(
            model(
                game=game,
                position=position,
                round=event.round,
                phase=event.phase,
                public=event.public,
                what=phrase.name,
                actor=phrase.by,
                targets=list(phrase.who),
                card=phrase.card,
                number=phrase.number,
                term=phrase.term,
            )
        )
    for model, batch in rows.items():
        model._default_manager.bulk_create(batch)
