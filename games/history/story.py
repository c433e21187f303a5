"""A game round by round: in sentences, and as one lifeline a player."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, zip_longest

from games import engine
from games.engine import LEFT, CorrectionEvent, Event, EventKind, Phrase, SeatId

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
    """That of the deal, then each that a new card is known to have brought, with its time."""
    rules = engine.RULE_SETS[chronicle.rules]
    return [((0, True), rules.card(player.dealt).faction)] + [
        (_time(event), rules.card(event.phrase.card).faction)
        for event in chronicle.events
        if event.kind == EventKind.CARD and event.phrase.who == (player.seat,)
    ]


def _fates(chronicle: Chronicle, seat: SeatId) -> dict[Time, str]:
    """How each night or day that changed it left that player: "died", "left" or "alive"."""
    deaths = [(each.round, not each.at_night) for each in chronicle.deaths if each.seat == seat]
    own = [event for event in chronicle.events if event.phrase.who == (seat,)]
    revivals = [_time(event) for event in own if event.phrase.name == CorrectionEvent.REVIVED]
    fates = {}
    # Deaths and revivals take turns, even within one day.
    for death, revival in zip_longest(deaths, revivals):
        fates[death] = "died"
        if revival:
            fates[revival] = "alive"
    if len(deaths) == len(revivals):
        fates |= {_time(event): "left" for event in own if event.phrase.name == LEFT}
    return fates


def timeline(chronicle: Chronicle) -> Timeline:
    """Each player's lifeline, from the deal to the end."""
    rules = engine.RULE_SETS[chronicle.rules]
    votes: Counter[tuple[SeatId, Time]] = Counter()
    elected = set()
    for event in chronicle.events:
        name = event.phrase.name
        for seat in event.phrase.who:
            if name in rules.badge_events:
                elected.add((seat, _time(event)))
            elif event.kind == EventKind.HAND and name not in rules.hands_in_favour:
                votes[seat, _time(event)] += event.phrase.number or 0
    nights_and_days = [
        (n, by_day) for n in range(1, chronicle.rounds + 1) for by_day in (False, True)
    ]
    times = [(0, True), *nights_and_days]

    def lifeline(player: PastPlayer) -> Iterator[Stretch]:
        factions, fates = _factions(chronicle, player), _fates(chronicle, player.seat)
        changed = len({player.faction, *(side for _, side in factions)}) > 1
        last = times[-1] if player.status == "alive" else max(fates, default=times[-1])
        fate = "alive"
        for time in times:
            fate = fates.get(time, "alive" if fate == "alive" else "out")
            side = [side for since, side in factions if since <= time][-1]
            if changed and not chronicle.nights_open:
                side = factions[0][1] if time == times[0] else UNKNOWN
            side = player.faction if time >= last and time > times[0] else side
            place = player.seat, time
            yield Stretch(time[1], side, fate, votes[place], place in elected)

    return Timeline(times, [(each, list(lifeline(each))) for each in chronicle.players])
