"""Finished games as JSON. docs/export.md is the format; within a format, fields are only added."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet
from django.utils.translation import get_language

from games.engine import Event, OwnCardText, Phrase, to_keys
from games.models import Game, Purpose, QuestionCopy
from games.wording import Words

from .chronicle import Chronicle, PastDeath, PastPlayer, chronicles_of

FORMAT = 1
BATCH = 200


def export(games: QuerySet[Game]) -> Iterator[str]:
    """The pieces of one JSON object, a game to a line. It is ASCII, so any terminal keeps it."""
    yield f'{{"format": {FORMAT}, "games": ['
    rows, separator = games.iterator(BATCH), "\n"
    while batch := list(islice(rows, BATCH)):
        for fields in _games(batch):
            yield separator + json.dumps(fields, cls=DjangoJSONEncoder)
            separator = ",\n"
    yield "\n]}\n"


def _games(games: Sequence[Game]) -> Iterator[dict[str, Any]]:
    questions = defaultdict(list)
    for copy in QuestionCopy.objects.filter(game__in=games).order_by("pk"):
        fields = {"key": copy.key, "theme": copy.theme, "source": copy.source, "texts": copy.texts}
        questions[copy.game_id].append(fields)
    for game, chronicle in zip(games, chronicles_of(games), strict=True):
        yield {
            "id": game.pk,
            "table": {"id": game.table_id, "name": game.table.name},
            "demo": game.table.purpose == Purpose.DEMO,
            "started_at": game.started_at,
            "finished_at": game.finished_at,
            "options": game.settings,
            **_records(chronicle),
            "questions": questions[game.pk],
        }


def _records(chronicle: Chronicle) -> dict[str, Any]:
    words = chronicle.words
    return {
        "rules": chronicle.rules,
        "winner": chronicle.winner,
        "rounds": chronicle.rounds,
        "nights_open": chronicle.nights_open,
        "house_rules": chronicle.house_rules,
        "own_cards": [_own_card(text) for text in chronicle.own_cards],
        "seats": [_seat(words, player) for player in chronicle.players],
        "deaths": [_death(death) for death in chronicle.deaths],
        "disclosed": [_phrase(phrase) for phrase in chronicle.disclosed],
        "events": [_event(event) for event in chronicle.events],
        "facts": [{"kind": record.kind} | to_keys(record) for record in chronicle.records],
    }


def _seat(words: Words, player: PastPlayer) -> dict[str, Any]:
    return {
        "seat": player.seat,
        "name": player.name,
        "regular": player.regular,
        "dealt": player.dealt,
        "card": player.card,
        "faction": player.faction,
        "status": player.status,
        "won": player.won,
        "title": player.title,
        "title_name": player.title and words.term(f"title.{player.title}"),
        "title_reason": words.say(player.reason) if player.reason else "",
        "distinctions": [each.text_in(get_language()) for each in player.distinctions],
    }


def _own_card(text: OwnCardText) -> dict[str, Any]:
    return {"card": text.card} | {k: v for k, v in to_keys(text).items() if k != "slot"}


def _death(death: PastDeath) -> dict[str, Any]:
    when = {"round": death.round, "at_night": death.at_night}
    return when | {"seat": death.seat, "cause": death.cause or None, "revived": death.revived}


def _event(event: Event) -> dict[str, Any]:
    when = {"kind": event.kind, "round": event.round, "phase": event.phase}
    return when | _phrase(event.phrase) | {"correction": event.is_correction}


def _phrase(phrase: Phrase) -> dict[str, Any]:
    return {
        "what": phrase.name,
        "by": phrase.by,
        "who": phrase.who,
        "card": phrase.card or None,
        "number": phrase.number,
        "term": phrase.term or None,
    }
