"""The open survey: its ballots and its deadline."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, cast

from games.engine.basics.lots import token
from games.engine.basics.notes import UndoableNotes
from games.engine.basics.phrases import Refused, SeatId
from games.engine.state import Aside, GameState, Irreversible
from games.engine.undo import apply_irreversibly

from .topic import Ballot, Ballots, Topic


@dataclass(frozen=True)
class Survey(Aside, key="survey"):
    """A tap quotes its token and not the game's prompt, so ballots never refuse each other.

    Its `deadline` is its end or, if that comes first, the moment from which it is `counting`.
    """

    topic: Topic
    number: int
    opened: float
    #: How many voters it had when it was last `reviewed`.
    asked: int
    endless: bool = False
    last_answer: float = 0
    counting: bool = False
    cast_ballots: tuple[tuple[SeatId, Ballot], ...] = ()

    @classmethod
    def start(cls, game: GameState, topic: Topic) -> None:
        surveys, now = game.edit_undoable(Surveys), game.clock.now
        surveys.held += 1
        asked, endless = len(topic.voters(game)), topic.times(game) is None
        cls(now, topic, surveys.held, now, asked, endless).scheduled(game).open(game)

    @property
    def is_timed(self) -> bool:
        return not self.endless

    @cached_property
    def ballots(self) -> Ballots:
        return dict(self.cast_ballots)

    def awaited(self, game: GameState) -> list[SeatId]:
        ballots, topic = self.ballots, self.topic
        return [seat for seat in topic.voters(game) if not topic.is_complete(ballots.get(seat, ()))]

    def scheduled(self, game: GameState) -> Self:
        """With the deadline that its ballots and its voters now give it."""
        times, now = self.topic.times(game), game.clock.now
        if times is None:
            return self
        counting = now >= self.opened + times.counting
        deadline = (
            self._end(game) if counting else min(self._end(game), self.opened + times.counting)
        )
        # An end that is long past must not be taken for an outage.
        return replace(self, deadline=max(deadline, now), counting=counting)

    def reviewed(self, game: GameState) -> Self:
        """A leaver may have been someone's answer, so the others get the time to choose again."""
        asked, times, survey = len(self.topic.voters(game)), self.topic.times(game), self
        if times and asked < self.asked:
            grace = max(0, times.shortest - times.last_change)
            survey = replace(self, last_answer=game.clock.now + grace)
        return replace(survey, asked=asked).scheduled(game)

    def _end(self, game: GameState) -> float:
        times = self.topic.times(game)
        if times is None:
            raise ValueError("this survey has no time")
        if self.awaited(game):
            return self.opened + times.longest
        soonest = max(self.opened + times.shortest, self.last_answer + times.last_change)
        return min(soonest, self.opened + times.longest)

    def end(self, game: GameState) -> None:
        """Close it, and leave its ballots to be folded when the agenda next runs."""
        self.close(game)
        game.edit_undoable(Surveys).closed = self

    def expire(self, game: GameState) -> None:
        if self._end(game) > game.clock.now:
            self.scheduled(game).open(game)
            return
        self.end(game)
        if not game.settings.no_host:
            game.prompts += 1

    def postponed(self, seconds: float) -> Self:
        later = super().postponed(seconds)
        return replace(later, opened=self.opened + seconds, last_answer=self.last_answer + seconds)

    def after_outage(self, game: GameState) -> Aside:
        now = game.clock.now
        return replace(self, opened=now, last_answer=now).scheduled(game)

    def token(self, game: GameState) -> str:
        return token(game.seed, f"survey/{self.number}")

    def token_for(self, game: GameState, seat: SeatId) -> str | None:
        return self.token(game) if seat in self.topic.voters(game) else None

    def reply(self, game: GameState, seat: SeatId, position: int) -> None:
        if game.clock.paused:
            raise Refused("refused.in_pause")
        before = self.ballots.get(seat, ())
        ballot = self.topic.marked(game, seat, before, position)
        if ballot != before:
            apply_irreversibly(game, Cast(self.number, seat, ballot))


@dataclass
class Surveys(UndoableNotes, key="surveys"):
    held: int = 0
    #: The one whose ballots are still to be folded.
    closed: Survey | None = None
    #: The round in which a ballot was last cast.
    last_heard: int = 0


@dataclass(frozen=True)
class Cast(Irreversible, key="cast"):
    """A ballot outlasts every undo but that of its survey."""

    survey: int
    seat: SeatId
    ballot: Ballot

    def apply(self, game: GameState) -> None:
        survey = open_survey(game)
        if survey is None or survey.number != self.survey:
            raise Refused("refused.closed")
        ballots = tuple({**survey.ballots, self.seat: self.ballot}.items())
        latest = max(survey.last_answer, game.clock.now)
        replace(survey, cast_ballots=ballots, last_answer=latest).scheduled(game).open(game)
        game.edit_undoable(Surveys).last_heard = game.round


def open_survey(game: GameState) -> Survey | None:
    return cast("Survey | None", game.asides.get(Survey.key))


def take_closed(game: GameState) -> Survey | None:
    """The survey that has closed, which is then forgotten."""
    surveys = game.edit_undoable(Surveys)
    closed, surveys.closed = surveys.closed, None
    return closed
