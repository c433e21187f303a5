"""The app in a host's place. Each rule set's `no_host.py` fills it in."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from games.engine.basics.phrases import Line, Phrase, SeatId
from games.engine.options import CONFIRM, Choice, Option
from games.engine.state import Decision, GameState, StandIn, Step
from games.engine.steps.debate import Extend

from . import night, peeking, phone_votes
from .by_day import DayTopic, ShownHands
from .notices import Notice, give_notice
from .pace import Interlude, waits_for_news, waits_once
from .phone_votes import ByHand
from .survey import Survey, Surveys, open_survey, take_closed
from .waves import Wave

NIGHTFALL_SECONDS = 6
#: The warning that night is about to fall.
DUSK, DUSK_SECONDS = "dusk", 6
#: A game that goes so many rounds with no answer and no death has been walked away from.
DESERTED_AFTER_ROUNDS = 3


class AppHost(StandIn):
    #: In the order in which they are held.
    waves: ClassVar[tuple[type[Wave], ...]]
    #: The steps of the night that no wave gathers, each with the last wave that comes before it.
    after_waves: ClassVar[Mapping[type[Decision], type[Wave]]]
    #: What the phones are asked at each step of the day.
    topics: ClassVar[Mapping[type[Decision], type[DayTopic]]]

    def prepares(self, game: GameState, step: Decision) -> list[Step] | None:
        """By day, do what comes before that step, and return what the agenda gets in its place."""
        return None

    def enters(self, game: GameState, step: Decision) -> Choice | None:
        """The choice at a step that asks the players nothing, or None to wait."""
        return Choice(step.options(game)[0].verb)

    def is_of_the_pack(self, game: GameState, seat: SeatId) -> bool:
        """Whether that player is told what the pack knows."""
        raise NotImplementedError

    def act(self, game: GameState, step: Decision) -> list[Step] | None:
        _review_survey(game)
        topic = self.topics[type(step)](step) if type(step) in self.topics else None
        if open_survey(game):
            return None
        if not game.settings.no_host:
            return phone_votes.hold_vote(game, topic) if topic and topic.with_a_host else None
        game.board.cue = ()
        if closed := take_closed(game):
            if isinstance(closed.topic, DayTopic):
                return closed.topic.fold(game, closed.topic.answers(game, closed.ballots))
            night.keep_ballots(game, closed)
        if Interlude.key in game.asides:
            return None
        return self._at_night(game, step) if game.at_night else self._by_day(game, step, topic)

    def _at_night(self, game: GameState, step: Decision) -> list[Step] | None:
        if waits_once(game, "nightfall", NIGHTFALL_SECONDS):
            return None
        gathering = (wave for wave in self.waves if step in wave.calls)
        last = self.after_waves.get(type(step)) or next(gathering, None)
        if last and night.opens_wave(game, self.waves[: self.waves.index(last) + 1]):
            return None
        is_dawn = type(step) in self.after_waves
        choice = self.enters(game, step) if is_dawn else night.choice_at(game, step)
        return None if choice is None else step.resolve(game, choice)

    def _by_day(self, game: GameState, step: Decision, topic: DayTopic | None) -> list[Step] | None:
        if CONFIRM in step.options(game):
            return step.resolve(game, Choice(CONFIRM.verb))
        if waits_for_news(game):
            return None
        if (follow := self.prepares(game, step)) is not None:
            return follow
        if topic is None:
            choice = self.enters(game, step)
            return None if choice is None else step.resolve(game, choice)
        if topic.with_a_host:
            game.edit_undoable(ShownHands).hands = ()
        Survey.start(game, topic)
        return None

    def night_may_fall(self, game: GameState) -> bool:
        """False until the room has been warned of it. A game that nobody plays pauses here."""
        if not waits_once(game, DUSK, DUSK_SECONDS):
            return True
        surveys = game.edit_undoable(Surveys)
        deaths = (seat.death.round for seat in game.seats if seat.death)
        if game.round - max([surveys.last_heard, *deaths]) >= DESERTED_AFTER_ROUNDS:
            game.clock.paused, surveys.last_heard = True, game.round
        return False

    def decisions(self, game: GameState, offered: list[Decision]) -> list[Decision]:
        if not offered:
            return offered
        if game.settings.no_host:
            return [Nothing(), *([AddMinute()] if Extend() in offered else [])]
        return [phone_votes.hosts_part(game, offered[0]), *offered[1:]]

    def facts(self, game: GameState, seat: SeatId) -> list[Phrase]:
        caught = peeking.caught(game)
        return caught if caught and self.is_of_the_pack(game, seat) else []


def _review_survey(game: GameState) -> None:
    """Drop a survey whose step has gone, and close one that is settled."""
    if game.board.ending and not game.settings.no_host:
        # The end is secret until the host announces it, so the screens must stay as they are.
        return
    closed, survey = game.read_undoable(Surveys).closed, open_survey(game)
    if closed and _is_stale(game, closed):
        take_closed(game)
    if game.read_undoable(ByHand).step not in (None, *game.board.agenda):
        game.edit_undoable(ByHand).step = None
    if survey is None:
        return
    if _is_stale(game, survey):
        survey.close(game)
        survey.topic.after_dropping(game)
    elif survey.topic.is_settled(game, survey.ballots):
        survey.end(game)
    else:
        survey.reviewed(game).open(game)


def _is_stale(game: GameState, survey: Survey) -> bool:
    return isinstance(survey.topic, DayTopic) and survey.topic.step not in game.board.agenda


@dataclass(frozen=True)
class Nothing(Decision, key="no_host"):
    """What whoever opened the table sees in place of the step, which would name a card."""

    def script(self, game: GameState) -> list[Line]:
        return []

    def options(self, game: GameState) -> list[Option]:
        return []


@dataclass(frozen=True)
class AddMinute(Extend):
    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        give_notice(game, Phrase(Notice.MINUTE))
        return super().resolve(game, choice)
