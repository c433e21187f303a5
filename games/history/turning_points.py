"""The few moments on which a finished game turned, as far as its chronicle may tell them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from games import engine
from games.engine import PACK, TOWN, EventKind, Phrase

from .chronicle import Chronicle, PastDeath

MOST = 6
# How much each weighs when there are too many.
LAST_DEATH = 7
PACK_DEATH = 6
UPHEAVAL = 5
FIRST_DEATH = 4
MISTAKE = 3
POWER_LOST = 2
OTHER = 1


@dataclass(frozen=True)
class TurningPoint:
    """`label` is the key of its heading. `card` is its picture, and empty if it has none."""

    round: int
    by_day: bool
    label: str
    phrase: Phrase
    card: str
    weight: int
    is_death: bool = False


def turning_points(chronicle: Chronicle) -> list[TurningPoint]:
    """The weightiest, in the order in which they happened."""
    found = sorted([*_deaths(chronicle), *_upheavals(chronicle)], key=partial(_when, chronicle))
    deaths = [place for place, point in enumerate(found) if point.is_death]
    if deaths:
        first, last = found[deaths[0]], found[deaths[-1]]
        if first.weight < FIRST_DEATH:
            found[deaths[0]] = replace(first, label="turn.first_death", weight=FIRST_DEATH)
        found[deaths[-1]] = replace(last, label="turn.last_death", weight=LAST_DEATH)
    kept = sorted(found, key=lambda point: -point.weight)[:MOST]
    return [point for point in found if point in kept]


def _when(chronicle: Chronicle, point: TurningPoint) -> tuple[int, bool, int]:
    """The deaths of a closed night are not among the events, and stay in the order of the seats."""
    told = (
        place
        for place, event in enumerate(chronicle.events)
        if (event.round, event.phrase) == (point.round, point.phrase)
    )
    return point.round, point.by_day, next(told, 0)


def _deaths(chronicle: Chronicle) -> Iterator[TurningPoint]:
    for death in (each for each in chronicle.deaths if not each.revived):
        label, weight = _weigh(chronicle, death)
        phrase = Phrase(death.cause or "turn.closed_night", who=(death.seat,))
        card = chronicle.players[death.seat].card
        yield TurningPoint(
            death.round, not death.at_night, label, phrase, card, weight, is_death=True
        )


def _weigh(chronicle: Chronicle, death: PastDeath) -> tuple[str, int]:
    player = chronicle.players[death.seat]
    if player.faction == PACK:
        return "turn.pack_death", PACK_DEATH
    if death.cause == "death.vote" and player.faction == TOWN:
        return "turn.mistake", MISTAKE
    plain = player.card == engine.RULE_SETS[chronicle.rules].filler
    return "turn.loss", OTHER if plain else POWER_LOST


def _upheavals(chronicle: Chronicle) -> Iterator[TurningPoint]:
    """Those events for which the rule set's wording has a heading."""
    for event in chronicle.events:
        label = f"turn.{event.phrase.name}"
        # The night on which a card changed hands is a secret of that night.
        dated = chronicle.nights_open or event.kind != EventKind.CARD
        if dated and chronicle.words.has(label):
            phrase = event.phrase
            yield TurningPoint(
                event.round, not event.at_night, label, phrase, phrase.card, UPHEAVAL
            )
