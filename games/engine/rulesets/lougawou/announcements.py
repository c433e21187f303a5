"""What the stage plays of a round of Lougawou."""

from functools import partial

from games.engine.basics.announcements import Announcement, AnnouncementKind as Kind
from games.engine.basics.events import Event
from games.engine.basics.phrases import Phrase
from games.engine.state import GameState
from games.engine.steps.announcing import countdown, death, of_today

from .events import MAKING_A_MAYOR, LougawouEvent
from .pelee.gauge import FALSE_ERUPTION
from .pelee.mountain import Mountain
from .town import mayor

KINDS: dict[str, Kind] = {
    **dict.fromkeys(MAKING_A_MAYOR, Kind.MAYOR),
    LougawouEvent.TIE_DECIDED: Kind.MAYOR,
    LougawouEvent.HARPOON_THROWN: Kind.HARPOON,
}
#: The kinds of the events whose names start with that word.
FAMILIES = {"eruption": Kind.ERUPTION, "effect": Kind.EFFECT}


def announcements(game: GameState) -> list[Announcement]:
    if game.at_night:
        return [Announcement(Kind.NIGHTFALL, Phrase("nightfall.say"))]
    return [
        *([Announcement(Kind.DAWN, Phrase("morning.say"))] if game.round else []),
        *of_today(game, partial(_of_event, game)),
        *_rumble(game),
        *countdown(game, second_vote=mayor(game) is None),
    ]


def _of_event(game: GameState, event: Event) -> list[Announcement]:
    phrase = event.phrase
    if phrase.name == LougawouEvent.NIGHTS_DEAD:
        # They go by seat and in the same words, so that nothing tells what killed whom.
        return [death(game, Phrase(phrase.name, who=(seat,))) for seat in phrase.who]
    kind = KINDS.get(phrase.name) or FAMILIES.get(phrase.name.partition(".")[0], Kind.NEWS)
    return [Announcement(kind, phrase)]


def _rumble(game: GameState) -> list[Announcement]:
    """One, for all the rises that an entry makes."""
    return [
        Announcement(Kind.RUMBLE, Phrase("gauge.rises", number=level))
        for number, reason, level in game.read_undoable(Mountain).readings[-1:]
        if number == game.round and reason != FALSE_ERUPTION
    ]
