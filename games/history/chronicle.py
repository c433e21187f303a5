"""All that may be told of a finished game. Closed nights are left out here, once for all pages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from games.engine import (
    CorrectionEvent,
    Event,
    EventKind,
    OwnCardText,
    Phase,
    Phrase,
    Record,
    SeatId,
    from_keys,
)
from games.models import EVENT_MODELS, EventRow, Game, GivenDistinction, RecordRow, Seat
from games.wording import Words

from .distinctions import DistinctionText

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class PastPlayer:
    """A seat as its game ended. `reason` says why it got its `title`."""

    seat: SeatId
    name: str
    #: None for someone who is not on the roster.
    regular: int | None
    dealt: str
    card: str
    faction: str
    status: str
    won: bool
    title: str
    reason: Phrase | None
    distinctions: tuple[DistinctionText, ...]


@dataclass(frozen=True)
class PastDeath:
    """A death. `cause` is empty while its night is closed. A correction may have `revived` them."""

    round: int
    at_night: bool
    seat: SeatId
    cause: str
    revived: bool


@dataclass(frozen=True)
class Chronicle:
    """A finished game, as far as it may be told."""

    game: int
    rules: str
    winner: str
    rounds: int
    nights_open: bool
    players: tuple[PastPlayer, ...]
    disclosed: tuple[Phrase, ...]
    events: tuple[Event, ...]
    deaths: tuple[PastDeath, ...]
    records: tuple[Record, ...]
    house_rules: tuple[str, ...]
    own_cards: tuple[OwnCardText, ...]

    @property
    def words(self) -> Words:
        names = tuple(player.name for player in self.players)
        return Words(self.rules, names, self.house_rules, self.own_cards)

    @property
    def winners(self) -> list[SeatId]:
        return [player.seat for player in self.players if player.won]

    def records_of_kind(self, kind: type[R]) -> list[R]:
        return [record for record in self.records if isinstance(record, kind)]


def words_of(game: Game) -> Words:
    """Those of a game, without its players' names."""
    own_cards = tuple(from_keys(OwnCardText, each) for each in game.own_cards)
    return Words(game.rules, (), tuple(game.house_rules), own_cards)


def chronicle_of(game: Game) -> Chronicle:
    return chronicles_of([game])[0]


def chronicles_of(games: Sequence[Game]) -> list[Chronicle]:
    """It takes the same number of queries however many games and players there are."""
    if any(game.finished_at is None for game in games):
        raise ValueError("an unfinished game has no chronicle")
    players, events, records = _players(games), _events(games), _records(games)
    return [_tell(game, players[game.pk], events[game.pk], records[game.pk]) for game in games]


def _tell(
    game: Game, players: list[PastPlayer], events: list[Event], records: list[Record]
) -> Chronicle:
    opened, words = game.nights_open, words_of(game)
    last_revivals = {
        event.phrase.who[0]: place
        for place, event in enumerate(events)
        if event.phrase.name == CorrectionEvent.REVIVED
    }
    deaths = [
        PastDeath(
            event.round,
            event.at_night,
            seat,
            cause=event.phrase.name if opened or event.public else "",
            revived=place < last_revivals.get(seat, 0),
        )
        for place, event in enumerate(events)
        if event.kind == EventKind.DEATH
        for seat in event.phrase.who
    ]
    return Chronicle(
        game=game.pk,
        rules=game.rules,
        winner=game.winner,
        rounds=game.rounds,
        nights_open=opened,
        players=tuple(players),
        disclosed=tuple(from_keys(Phrase, each) for each in game.disclosed),
        events=tuple(event for event in events if opened or not _of_the_night(event)),
        # They go by seat, since the order of a night's deaths in the log gives their causes.
        deaths=tuple(
            sorted(deaths, key=lambda death: (death.round, not death.at_night, death.seat))
        ),
        records=tuple(record for record in records if opened or not record.of_the_night),
        house_rules=words.house_rules,
        own_cards=words.own_cards,
    )


def _of_the_night(event: Event) -> bool:
    """Whether a closed night hides it. The end tells everyone which cards the rules moved."""
    if event.phrase.name == CorrectionEvent.CARD_GIVEN:
        return True
    if event.public or event.kind in (EventKind.CARD, EventKind.HAND):
        return False
    return event.kind != EventKind.OTHER or event.at_night


def _players(games: Iterable[Game]) -> dict[int, list[PastPlayer]]:
    distinctions = defaultdict(list)
    for given in GivenDistinction.objects.filter(seat__game__in=games).order_by("pk"):
        distinctions[given.seat_id].append(DistinctionText.of(given))
    players = defaultdict(list)
    for seat in Seat.objects.filter(game__in=games).select_related("regular").order_by("number"):
        players[seat.game_id].append(
            PastPlayer(
                seat=seat.number,
                name=seat.regular.name,
                regular=seat.regular_id if seat.regular.on_roster else None,
                dealt=seat.dealt,
                card=seat.card,
                faction=seat.faction,
                status="dead" if seat.dead else "left" if seat.left else "alive",
                won=seat.won,
                title=seat.title,
                reason=from_keys(Phrase, seat.reason) if seat.reason else None,
                distinctions=tuple(distinctions[seat.pk]),
            )
        )
    return players


def _events(games: Iterable[Game]) -> dict[int, list[Event]]:
    rows = [
        (kind, row)
        for kind, model in EVENT_MODELS.items()
        for row in model.objects.filter(game__in=games, position__gt=0)
    ]
    events = defaultdict(list)
    for kind, row in sorted(rows, key=lambda pair: pair[1].position):
        events[row.game_id].append(_event(EventKind(kind), row))
    return events


def _event(kind: EventKind, row: EventRow) -> Event:
    phrase = Phrase(row.what, row.actor, tuple(row.targets), row.card, row.number, row.term)
    return Event(kind, phrase, row.round, Phase(row.phase), row.public)


def _records(games: Iterable[Game]) -> dict[int, list[Record]]:
    records = defaultdict(list)
    for row in RecordRow.objects.filter(game__in=games).order_by("kind", "position"):
        records[row.game_id].append(from_keys(Record.kinds()[row.kind], row.fields))
    return records
