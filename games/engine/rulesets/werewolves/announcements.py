"""What the stage plays of a round of Werewolves."""

from functools import partial
from itertools import takewhile

from games.engine.basics.announcements import Announcement, AnnouncementKind as Kind
from games.engine.basics.events import LEFT, CorrectionEvent, Event, EventKind
from games.engine.basics.phrases import Phrase
from games.engine.state import GameState
from games.engine.steps.announcing import countdown, of_today, told_today

from .events import WerewolvesEvent
from .trial import majority_of

VERDICTS = (WerewolvesEvent.TRIAL_TALLY, WerewolvesEvent.TRIAL_LAPSED)


def announcements(game: GameState) -> list[Announcement]:
    if game.at_night:
        return [Announcement(Kind.NIGHTFALL, Phrase("dusk.say"))]
    dawn = [Announcement(Kind.DAWN, Phrase("daybreak.say"))] if game.round else []
    return [*dawn, *of_today(game, partial(_of_event, game)), *countdown(game)]


def _of_event(game: GameState, event: Event) -> list[Announcement]:
    phrase = event.phrase
    if phrase.name == WerewolvesEvent.TRIAL_PROPOSED:
        # The agenda would not do: it drops a trial for an end that is still unannounced.
        later = _told_since(game, event)
        stands = not any(each.phrase.name in VERDICTS for each in later)
        needed = _needed(game, [] if stands else later)
        return [Announcement(Kind.TRIAL, phrase, needed=needed, stands=stands)]
    if phrase.name == WerewolvesEvent.TRIAL_SECONDED:
        return [Announcement(Kind.COUNTDOWN, Phrase("countdown.ballot", who=phrase.who))]
    if phrase.name == WerewolvesEvent.TRIAL_TALLY:
        votes = ((phrase.who[0], phrase.number or 0),)
        needed = _needed(game, _told_since(game, event))
        return [Announcement(Kind.COUNT, Phrase("step.verdict"), "", votes, needed)]
    kind = Kind.SHOT if phrase.name == WerewolvesEvent.SHOT_FIRED else Kind.NEWS
    return [Announcement(kind, phrase)]


def _told_since(game: GameState, event: Event) -> list[Event]:
    return list(takewhile(lambda each: each is not event, reversed(told_today(game))))


def _needed(game: GameState, since: list[Event]) -> int:
    """The majority as it was before these events."""
    lost = sum(each.kind == EventKind.DEATH or each.phrase.name == LEFT for each in since)
    revived = sum(each.phrase.name == CorrectionEvent.REVIVED for each in since)
    return majority_of(len(game.living()) + lost - revived)
