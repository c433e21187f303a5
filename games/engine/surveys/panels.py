"""What the screens show of surveys."""

from dataclasses import dataclass, replace

from games.engine.basics.announcements import Announcement, AnnouncementKind as Kind
from games.engine.basics.clock import Timer
from games.engine.basics.panels import Panel
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.options import Pairs
from games.engine.state import GameState

from .app_host import DUSK
from .by_day import DayTopic, ShownHands
from .night import WavesTonight
from .notices import notices
from .pace import Pace
from .phone_votes import ByHand
from .survey import Survey, open_survey

NIGHT_SOON = "call.night_soon"


@dataclass(frozen=True)
class NowPanel(Panel):
    """What the table is to do now. By day it names who is `done`; at night it only counts."""

    key = "now"
    call: Phrase
    about: Phrase | None = None
    timer: Timer | None = None
    done: tuple[SeatId, ...] = ()
    voters: tuple[SeatId, ...] = ()
    awaited: int = 0
    paused: bool = False
    notices: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class HandsPanel(Panel):
    """Each target of the latest vote, the most pointed at first, with who pointed."""

    key = "hands"
    hands: tuple[tuple[SeatId, tuple[SeatId, ...]], ...]


def for_room(game: GameState) -> list[Panel]:
    if game.over:
        return []
    survey, panels = open_survey(game), list[Panel]()
    if survey:
        panels.append(_asking(game, survey))
    elif game.settings.no_host:
        panels.append(
            NowPanel(Phrase(_lull(game)), paused=game.clock.paused, notices=notices(game))
        )
    if hands := _hands(game):
        by_target = {at: tuple(voter for voter, to in hands if to == at) for _, at in hands}
        most_first = sorted(by_target.items(), key=lambda item: (-len(item[1]), item[0]))
        panels.append(HandsPanel(tuple(most_first)))
    return panels


def _hands(game: GameState) -> Pairs:
    """Less those that a leaving has taken out of the count."""
    gone = {number for number, seat in enumerate(game.seats) if seat.left and not seat.death}
    return tuple(hand for hand in game.read_undoable(ShownHands).hands if gone.isdisjoint(hand))


def _asking(game: GameState, survey: Survey) -> NowPanel:
    """Its timer runs to the latest end, so that no answer changes it."""
    topic, times = survey.topic, survey.topic.times(game)
    voters = topic.voters(game) if isinstance(topic, DayTopic) else []
    return NowPanel(
        call=Phrase(topic.call(game)),
        about=topic.about(game),
        timer=game.clock.timer(survey.opened + times.longest) if times else None,
        done=topic.shown_as_done(game, survey.ballots),
        voters=tuple(voters) if len(voters) > 1 else (),
        awaited=len(survey.awaited(game)) if game.at_night and survey.counting else 0,
        paused=game.clock.paused,
        notices=notices(game),
    )


def _lull(game: GameState) -> str:
    if game.at_night:
        return "now.dawn" if game.read_undoable(WavesTonight).closed else "now.night"
    return NIGHT_SOON if DUSK in game.read_undoable(Pace).done else "now.news"


def for_seat(game: GameState, seat: SeatId) -> list[Panel]:
    """Nothing during a pause, when phones are put down where anyone can read them."""
    survey = open_survey(game)
    if survey is None or game.clock.paused or not (token := survey.token_for(game, seat)):
        return []
    return [survey.topic.panel(game, seat, survey.ballots, token)]


def with_the_call(game: GameState, told: list[Announcement]) -> list[Announcement]:
    """Phones need no countdown, and nothing stays on the stage to hide the survey or its hands."""
    if game.without_phones or game.read_undoable(ByHand).step is not None:
        return told
    told = [replace(each, stands=False) for each in told if each.kind != Kind.COUNTDOWN]
    for last in [place for place, each in enumerate(told) if each.kind == Kind.COUNT][-1:]:
        told[last] = replace(told[last], hands=_hands(game))
    if survey := open_survey(game):
        # Its number tells this call from the same one earlier in the day.
        return [
            *told,
            Announcement(Kind.CALL, Phrase(survey.topic.call(game), number=survey.number)),
        ]
    if _lull(game) == NIGHT_SOON:
        return [*told, Announcement(Kind.CALL, Phrase(NIGHT_SOON))]
    return told
