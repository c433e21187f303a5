"""A game round by round: in sentences, and as one lifeline a player."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from games import engine
from games.engine import LEFT, Event, EventKind, Phrase, SeatId

from .chronicle import Chronicle, PastPlayer

#: The faction on a lifeline between the deal and the end, if it changed on a closed night.
UNKNOWN = "unknown"

#: A round, and whether it is its day. Round 0 has a day only: the deal.
Time = tuple[int, bool]


@dataclass(frozen=True)
class Chapter:
    round: int
    by_day: bool
    lines: list[Event]
    #: The hands that were entered one by one.
    hands: list[Phrase]


@dataclass(frozen=True)
class Stretch:
    """One night or day of a lifeline. `fate` is "alive", "died", "left" or "out"."""

    by_day: bool
    faction: str
    fate: str
    votes: int
    elected: bool


@dataclass(frozen=True)
class Timeline:
    times: list[Time]
    lives: list[tuple[PastPlayer, list[Stretch]]]


def _time(event: Event) -> Time:
    return event.round, not event.at_night


def chapters(chronicle: Chronicle) -> list[Chapter]:
    """One for each night and each day in which anything may be told."""
    found = []
    dated = (
        event for event in chronicle.events if chronicle.nights_open or event.kind != EventKind.CARD
    )
    for (number, by_day), group in groupby(dated, _time):
        events = list(group)
        lines = [event for event in events if event.kind != EventKind.HAND]
        hands = [e.phrase for e in events if e.kind == EventKind.HAND and e.phrase.by is not None]
        found.append(Chapter(number, by_day, lines, hands))
    return found


def undated(chronicle: Chronicle) -> list[Phrase]:
    """The changes of card that no chapter tells, because the nights are closed."""
    changes = [event.phrase for event in chronicle.events if event.kind == EventKind.CARD]
    return [] if chronicle.nights_open else changes


def _factions(chronicle: Chronicle, player: PastPlayer) -> list[tuple[Time, str]]:
    """That of the deal, then each that a new card brought, with its time."""
    cards = engine.RULE_SETS[chronicle.rules].cards
    return [((0, True), cards[player.dealt].faction)] + [
        (_time(event), cards[event.phrase.card].faction)
        for event in chronicle.events
        if event.kind == EventKind.CARD and event.phrase.who == (player.seat,)
    ]


def timeline(chronicle: Chronicle) -> Timeline:
    """Each player's lifeline, from the deal to the end."""
    rules = engine.RULE_SETS[chronicle.rules]
    ends: dict[SeatId, tuple[Time, str]] = {}
    votes: Counter[tuple[SeatId, Time]] = Counter()
    elected = set()
    for event in chronicle.events:
        name = event.phrase.name
        for seat in event.phrase.who:
            if name == LEFT:
                ends[seat] = _time(event), "left"
            elif name in rules.badge_events:
                elected.add((seat, _time(event)))
            elif event.kind == EventKind.HAND and name not in rules.hands_in_favour:
                votes[seat, _time(event)] += event.phrase.number or 0
    ends |= {death.seat: ((death.round, not death.at_night), "died") for death in chronicle.deaths}
    nights_and_days = [
        (n, by_day) for n in range(1, chronicle.rounds + 1) for by_day in (False, True)
    ]
    times = [(0, True), *nights_and_days]

    factions = [_factions(chronicle, player) for player in chronicle.players]

    def faction(seat: SeatId, time: Time, last: Time) -> str:
        changed = len({side for _, side in factions[seat]}) > 1
        if changed and not chronicle.nights_open and times[0] < time < last:
            return UNKNOWN
        return [side for since, side in factions[seat] if since <= time][-1]

    def stretch(seat: SeatId, time: Time) -> Stretch:
        end, how = ends.get(seat, (None, ""))
        fate = "alive" if end is None or time < end else how if time == end else "out"
        side = faction(seat, time, end or times[-1])
        return Stretch(time[1], side, fate, votes[seat, time], (seat, time) in elected)

    lives = [(each, [stretch(each.seat, time) for time in times]) for each in chronicle.players]
    return Timeline(times, lives)
