"""What the screens show of polls."""

from dataclasses import dataclass

from games.engine.basics.announcements import Announcement, AnnouncementKind as Kind
from games.engine.basics.clock import Timer
from games.engine.basics.panels import Panel
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.state import GameState

from .app_host import DUSK
from .by_day import DayTopic, ShownHands
from .night import WavesTonight
from .notices import notices
from .pace import Pace
from .phone_votes import ByHand
from .poll import Poll, open_poll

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
    poll, panels = open_poll(game), list[Panel]()
    if poll:
        panels.append(_asking(game, poll))
    elif game.settings.no_host:
        panels.append(
            NowPanel(Phrase(_lull(game)), paused=game.clock.paused, notices=notices(game))
        )
    if hands := game.read_undoable(ShownHands).hands:
        by_target = {at: tuple(voter for voter, to in hands if to == at) for _, at in hands}
        most_first = sorted(by_target.items(), key=lambda item: (-len(item[1]), item[0]))
        panels.append(HandsPanel(tuple(most_first)))
    return panels


def _asking(game: GameState, poll: Poll) -> NowPanel:
    """Its timer runs to the latest end, so that no answer changes it."""
    topic, times = poll.topic, poll.topic.times(game)
    voters = topic.voters(game) if isinstance(topic, DayTopic) else []
    return NowPanel(
        call=Phrase(topic.call(game)),
        about=topic.about(game),
        timer=game.clock.timer(poll.opened + times.longest) if times else None,
        done=topic.shown_as_done(game, poll.ballots),
        voters=tuple(voters) if len(voters) > 1 else (),
        awaited=len(poll.awaited(game)) if game.at_night and poll.counting else 0,
        paused=game.clock.paused,
        notices=notices(game),
    )


def _lull(game: GameState) -> str:
    if game.at_night:
        return "now.dawn" if game.read_undoable(WavesTonight).closed else "now.night"
    return NIGHT_SOON if DUSK in game.read_undoable(Pace).done else "now.news"


def for_seat(game: GameState, seat: SeatId) -> list[Panel]:
    """Nothing during a pause, when phones are put down where anyone can read them."""
    poll = open_poll(game)
    if poll is None or game.clock.paused or not (token := poll.token_for(game, seat)):
        return []
    return [poll.topic.panel(game, seat, poll.ballots, token)]


def with_the_call(game: GameState, told: list[Announcement]) -> list[Announcement]:
    """Phones need no countdown. The poll's number tells its call from the same one earlier."""
    poll = open_poll(game)
    if poll is None and not game.settings.no_host:
        return [each for each in told if each.kind != Kind.COUNTDOWN or _by_hand(game)]
    told = [each for each in told if each.kind != Kind.COUNTDOWN]
    if poll:
        return [*told, Announcement(Kind.CALL, Phrase(poll.topic.call(game), number=poll.number))]
    soon = [Announcement(Kind.CALL, Phrase(NIGHT_SOON))] if _lull(game) == NIGHT_SOON else []
    return [*told, *soon]


def _by_hand(game: GameState) -> bool:
    return game.without_phones or game.read_undoable(ByHand).step is not None
