"""What each viewer may know. Every view starts from nothing and adds; screens get nothing else.

Views are frozen and hashable, so that equal views are rendered once.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from .basics.announcements import Announcement
from .basics.clock import Timer
from .basics.events import Event, EventKind
from .basics.factions import Ending
from .basics.own_cards import OwnCardText
from .basics.panels import Panel
from .basics.phases import Phase
from .basics.phrases import Line, Phrase, SeatId
from .options import Choice, Option
from .state import Decision, GameState
from .steps.announcing import told_today
from .steps.debate import debate_timer
from .surveys import panels as surveys


class SeatStatus(StrEnum):
    ALIVE = "alive"
    DEAD = "dead"
    LEFT = "left"


@dataclass(frozen=True)
class Face:
    """A seat as someone sees it. `card` is empty while it is face down to them."""

    seat: SeatId
    status: SeatStatus
    card: str = ""
    badges: tuple[str, ...] = ()


@dataclass(frozen=True)
class PublicView:
    """What the whole room knows."""

    rules: str
    deck: tuple[tuple[str, int], ...]
    phase: Phase
    round: int
    moment: str = ""
    faces: tuple[Face, ...] = ()
    news: tuple[Phrase, ...] = ()
    timer: Timer | None = None
    paused: bool = False
    ending: Ending | None = None
    panels: tuple[Panel, ...] = ()
    announcements: tuple[Announcement, ...] = ()
    house_rules: tuple[str, ...] = ()
    own_cards: tuple[OwnCardText, ...] = ()
    no_host: bool = False
    #: What the room sees of the choices made on phones; None in a game that has none.
    surveys: tuple[Panel, ...] | None = None


@dataclass(frozen=True)
class SeatView:
    """What one player knows besides."""

    seat: SeatId
    status: SeatStatus
    gone: bool
    has_seen: bool
    card: str
    facts: tuple[Phrase, ...]
    panels: tuple[Panel, ...] = ()


@dataclass(frozen=True)
class Prompt:
    """A decision as the host sees it. `closing` is what they will say once it is entered."""

    step: str
    script: tuple[Line, ...]
    options: tuple[Option, ...]
    closing: tuple[Line, ...] = ()
    closing_waits: bool = False


@dataclass(frozen=True)
class Cue:
    """What the host says of their last entry. `step` names the one that it closes, if any."""

    lines: tuple[Line, ...] = ()
    step: str = ""
    waits: bool = False


@dataclass(frozen=True)
class UndoView:
    """What undo would take back, and whether any other screen has `shown` it."""

    step: str
    choice: Choice
    shown: bool


@dataclass(frozen=True)
class HostView:
    """What the host knows besides.

    `prompt` is the step that the table waits on, and `beside` whatever else can be entered now.
    The prompt's script starts with the lines of the `cue`.
    """

    prompt_id: str
    prompt: Prompt | None
    beside: tuple[Prompt, ...]
    faces: tuple[Face, ...]
    players: tuple[SeatView, ...]
    log: tuple[Event, ...]
    undo: UndoView | None
    paused: bool
    panels: tuple[Panel, ...] = ()
    cue: Cue = Cue()


def public_view(game: GameState) -> PublicView:
    """At night it holds no faces and no news, since those would tell of a death too soon."""
    board = game.board
    deck = game.rules.count_cards(game.deck)
    has_surveys = game.settings.has_surveys
    panels = tuple(game.rules.room_panels(game))
    view = PublicView(
        game.rules.key,
        deck,
        board.phase,
        board.round,
        panels=panels,
        house_rules=game.settings.house_rules,
        own_cards=game.settings.own_cards,
        no_host=game.settings.no_host,
        surveys=tuple(surveys.for_room(game)) if has_surveys else None,
    )
    if game.over:
        news = tuple(game.rules.disclosed(game))
        return replace(view, faces=_faces(game, face_up=True), news=news, ending=board.ending)
    told = game.rules.announcements(game)
    view = replace(
        view, announcements=tuple(surveys.with_the_call(game, told) if has_surveys else told)
    )
    if game.at_night:
        return view
    return replace(
        view,
        moment=board.moment,
        faces=_faces(game, face_up=False),
        news=tuple(event.phrase for event in told_today(game)),
        timer=debate_timer(game),
        paused=game.clock.paused,
    )


def seat_view(game: GameState, seat: SeatId) -> SeatView:
    """What that player's phone may show besides the public view."""
    panels = (*surveys.for_seat(game, seat), *game.rules.seat_panels(game, seat))
    return _seat_view(game, seat, panels)


def _seat_view(game: GameState, seat: SeatId, panels: tuple[Panel, ...] = ()) -> SeatView:
    held = game.seats[seat]
    learnt = [event.phrase for event in game.log if seat in event.known_to]
    facts = (*held.card.knows(game, seat), *learnt, *game.rules.facts(game, seat))
    if game.settings.no_host:
        facts += tuple(game.rules.stand_in.facts(game, seat))
    status = _status(game, seat)
    if held.death and not held.death.told and not game.over:
        status = SeatStatus.LEFT if held.left else SeatStatus.ALIVE
    return SeatView(seat, status, held.left, seat in game.seen, held.card.key, facts, panels)


def host_view(game: GameState) -> HostView:
    """Every secret but the panels of the players' own phones; with no host, none until the end."""
    prompts = [_prompt(game, decision) for decision in game.decisions()]
    if game.settings.no_host and not game.over:
        prompt, *beside = prompts
        return HostView(game.prompt_id, prompt, tuple(beside), (), (), (), None, game.clock.paused)
    cue, closed = game.board.cue, game.board.closed
    last = game.undo_points[-1] if game.undo_points else None
    return HostView(
        prompt_id=game.prompt_id,
        prompt=replace(prompts[0], script=cue + prompts[0].script) if prompts else None,
        beside=tuple(prompts[1:]),
        faces=_faces(game, face_up=True),
        players=tuple(_seat_view(game, seat) for seat in range(len(game.seats))),
        log=tuple(event for event in game.log if event.kind != EventKind.HAND),
        undo=UndoView(last.step, last.choice, last.shown) if last else None,
        paused=game.clock.paused,
        panels=tuple(game.rules.host_panels(game)),
        cue=Cue(cue, closed.key, closed.closing_waits) if closed else Cue(cue),
    )


def open_corrections(game: GameState) -> tuple[Prompt, ...]:
    """For the host alone: their options tell who holds what."""
    return tuple(_prompt(game, correction) for correction in game.corrections())


def _prompt(game: GameState, decision: Decision) -> Prompt:
    script, options = tuple(decision.script(game)), tuple(decision.options(game))
    closing = tuple(decision.closing(game))
    return Prompt(decision.key, script, options, closing, decision.closing_waits)


def _status(game: GameState, seat: SeatId) -> SeatStatus:
    held = game.seats[seat]
    if held.death:
        return SeatStatus.DEAD
    return SeatStatus.LEFT if held.left else SeatStatus.ALIVE


def _faces(game: GameState, *, face_up: bool) -> tuple[Face, ...]:
    return tuple(
        Face(
            number,
            _status(game, number),
            seat.card.key if face_up or (seat.death and seat.death.turned) else "",
            tuple(badge for badge in game.rules.badges if badge in seat.marks),
        )
        for number, seat in enumerate(game.seats)
    )
