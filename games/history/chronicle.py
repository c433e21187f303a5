"""All that may be told of a finished game. Closed nights are left out here, once for all pages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from games.engine import records
from games.engine.lougawou.pelee.records import TouchedRecord
from games.engine.phrases import Event, Phrase, SeatId
from games.engine.stored import from_keys
from games.models import RECORDS, Award, Fact, Game, Seat
from games.wording import Words

R = TypeVar("R", bound=records.Record)

FACTS = {kind.kind: kind for kind in records.Record.__subclasses__()}
NIGHT_FACTS = (TouchedRecord,)


@dataclass(frozen=True)
class Honour:
    award: int
    en: str
    fr: str

    def text_in(self, language: str) -> str:
        return self.fr if language == "fr" else self.en


@dataclass(frozen=True)
class Player:
    seat: SeatId
    name: str
    dealt: str
    card: str
    faction: str
    status: str
    won: bool
    title: str
    reason: Phrase | None
    honours: tuple[Honour, ...]


@dataclass(frozen=True)
class Fall:
    """A death. `cause` is empty while its night is closed."""

    round: int
    at_night: bool
    seat: SeatId
    cause: str


@dataclass(frozen=True)
class Chronicle:
    game: int
    rules: str
    winner: str
    rounds: int
    nights_open: bool
    players: tuple[Player, ...]
    disclosed: tuple[Phrase, ...]
    events: tuple[Event, ...]
    falls: tuple[Fall, ...]
    facts: tuple[records.Record, ...]

    @property
    def words(self) -> Words:
        return Words(self.rules, tuple(player.name for player in self.players))

    @property
    def winners(self) -> list[SeatId]:
        return [player.seat for player in self.players if player.won]

    def facts_of(self, kind: type[R]) -> list[R]:
        return [fact for fact in self.facts if isinstance(fact, kind)]


def chronicle_of(game: Game) -> Chronicle:
    return chronicles_of([game])[0]


def chronicles_of(games: Sequence[Game]) -> list[Chronicle]:
    """In the same number of queries however many games and players there are."""
    if any(game.finished_at is None for game in games):
        raise ValueError("an unfinished game has no chronicle")
    players, events, facts = _players(games), _events(games), _facts(games)
    return [_tell(game, players[game.pk], events[game.pk], facts[game.pk]) for game in games]


def _tell(
    game: Game, players: list[Player], events: list[Event], facts: list[records.Record]
) -> Chronicle:
    opened = game.nights_open
    falls = [
        Fall(event.round, event.at_night, seat, event.phrase.name if known else "")
        for event in events
        if event.kind == "death"
        for known in [opened or event.public]
        for seat in event.phrase.who
    ]
    return Chronicle(
        game=game.pk,
        rules=game.rules,
        winner=game.winner,
        rounds=game.rounds,
        nights_open=opened,
        players=tuple(players),
        disclosed=tuple(map(_phrase, game.disclosed)),
        events=tuple(event for event in events if opened or not _of_the_night(event)),
        # By seat, since the order in which a night's deaths were recorded gives their causes.
        falls=tuple(sorted(falls, key=lambda fall: (fall.round, not fall.at_night, fall.seat))),
        facts=tuple(fact for fact in facts if opened or not isinstance(fact, NIGHT_FACTS)),
    )


def _of_the_night(event: Event) -> bool:
    """The end tells everyone which cards changed hands."""
    if event.public or event.kind in ("card", "hand"):
        return False
    return event.kind != "note" or event.at_night


def _phrase(fields: dict[str, Any]) -> Phrase:
    return from_keys(Phrase, fields)


def _players(games: Iterable[Game]) -> dict[int, list[Player]]:
    honours = defaultdict(list)
    for award in Award.objects.filter(seat__game__in=games).order_by("pk"):
        honours[award.seat_id].append(Honour(award.pk, award.text_in("en"), award.text_in("fr")))
    players = defaultdict(list)
    for seat in Seat.objects.filter(game__in=games).select_related("person").order_by("number"):
        players[seat.game_id].append(
            Player(
                seat=seat.number,
                name=seat.person.name,
                dealt=seat.dealt,
                card=seat.card,
                faction=seat.faction,
                status="dead" if seat.dead else "left" if seat.left else "alive",
                won=seat.won,
                title=seat.title,
                reason=_phrase(seat.reason) if seat.reason else None,
                honours=tuple(honours[seat.pk]),
            )
        )
    return players


def _events(games: Iterable[Game]) -> dict[int, list[Event]]:
    rows = [
        (kind, row)
        for kind, model in RECORDS.items()
        for row in model._default_manager.filter(game__in=games, position__gt=0)
    ]
    events = defaultdict(list)
    for kind, row in sorted(rows, key=lambda pair: pair[1].position):
        events[row.game_id].append(row.event(kind))
    return events


def _facts(games: Iterable[Game]) -> dict[int, list[records.Record]]:
    facts = defaultdict(list)
    for row in Fact.objects.filter(game__in=games).order_by("kind", "position"):
        facts[row.game_id].append(from_keys(FACTS[row.kind], row.fields))
    return facts
