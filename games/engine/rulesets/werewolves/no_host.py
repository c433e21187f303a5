"""Werewolves with the app as its host, and what its day asks of the phones."""

from dataclasses import dataclass
from types import MappingProxyType
from typing import cast

from games.engine.basics.phrases import Phrase, SeatId
from games.engine.options import CALL_GAME, Choice
from games.engine.state import Decision, GameState, Step
from games.engine.steps.dealing import LookAtCards
from games.engine.steps.debate import DebateClock
from games.engine.surveys.app_host import AppHost
from games.engine.surveys.by_day import (
    VOTE_SECONDS,
    Acting,
    Answers,
    DayTopic,
    Debating,
    Ready,
    ShownHands,
    Voting,
    YesOrNo,
)
from games.engine.surveys.pace import is_first_time
from games.engine.surveys.topic import YES, Ballots

from .cards.hunter import Shoot
from .day import Dusk
from .events import WerewolvesEvent
from .night import Daybreak, Resolve
from .settings import settings_of
from .trial import END_DAY, PARTIES, Ballot, Second, Talk, Trial, majority
from .village import Day, PackCard
from .vote import Debate, Vote
from .waves import TheAnswer, TheBottle, TheHunt, TheRevenge

SECONDING_SECONDS = 20


@dataclass(frozen=True)
class Talking(Debating, key="talk"):
    """An accusation ends it at once. To be ready is to have nobody to accuse."""

    def targets(self, game: GameState, seat: SeatId) -> list[SeatId]:
        return DayTopic.targets(self, game, seat)

    def is_settled(self, game: GameState, ballots: Ballots) -> bool:
        accusing = any(answer >= 0 for answer in self.answers(game, ballots).values())
        return accusing or len(game.living()) < PARTIES or super().is_settled(game, ballots)

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        for accuser, accused in answers.items():
            if accused >= 0:
                return [Second((accused, accuser))]
        return self.step.resolve(game, Choice(END_DAY.verb))


@dataclass(frozen=True)
class Seconding(YesOrNo, key="second"):
    seconds = SECONDING_SECONDS

    def voters(self, game: GameState) -> list[SeatId]:
        return [seat for seat in game.living() if seat not in cast("Trial", self.step).parties]

    def about(self, game: GameState) -> Phrase | None:
        accused, accuser = cast("Trial", self.step).parties
        return Phrase(WerewolvesEvent.TRIAL_PROPOSED, by=accuser, who=(accused,))

    def is_settled(self, game: GameState, ballots: Ballots) -> bool:
        return YES in self.answers(game, ballots).values()

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        if seconder := self.saying_yes(game, answers)[:1]:
            return self.step.resolve(game, Choice("second", seconder))
        self.after_dropping(game)
        return self.step.resolve(game, Choice("unseconded"))

    def after_dropping(self, game: GameState) -> None:
        """The screens have shown this accusation, so they must say what became of it."""
        accused = cast("Trial", self.step).accused
        game.announce(Phrase(WerewolvesEvent.TRIAL_LAPSED, who=(accused,)))


@dataclass(frozen=True)
class Judging(YesOrNo, key="verdict"):
    seconds = VOTE_SECONDS
    with_a_host = True

    def about(self, game: GameState) -> Phrase | None:
        accused = cast("Trial", self.step).accused
        return Phrase("survey.verdict.about", who=(accused,), number=majority(game))

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        ayes, accused = self.saying_yes(game, answers), cast("Trial", self.step).accused
        game.edit_undoable(ShownHands).hands = tuple((seat, accused) for seat in ayes)
        return self.step.resolve(game, Choice("yes_hands", ayes))


@dataclass(frozen=True)
class Shooting(Acting, key="shoot"):
    pass


class WerewolvesHost(AppHost):
    waves = (TheHunt, TheAnswer, TheBottle, TheRevenge)
    after_waves = MappingProxyType({Resolve: TheBottle, Daybreak: TheRevenge})
    topics = MappingProxyType(
        {
            LookAtCards: Ready,
            Shoot: Shooting,
            Talk: Talking,
            Second: Seconding,
            Ballot: Judging,
            Debate: Debating,
            Vote: Voting,
        }
    )

    def prepares(self, game: GameState, step: Decision) -> list[Step] | None:
        if not isinstance(step, Talk | Debate):
            return None
        if len(game.living()) < PARTIES and isinstance(step, Talk):
            return step.resolve(game, Choice(END_DAY.verb))
        if game.read_undoable(Day).crucial and is_first_time(game, "warning"):
            game.announce(Phrase("talk.crucial"))
            return [step]
        if is_first_time(game, "clock"):
            DebateClock.start(game, settings_of(game).day_seconds)
        if DebateClock.key in game.asides:
            return None
        return self.topics[type(step)](step).fold(game, {})

    def enters(self, game: GameState, step: Decision) -> Choice | None:
        if isinstance(step, Dusk):
            if step.lost(game):
                return Choice(CALL_GAME.verb)
            if not self.night_may_fall(game):
                return None
        return super().enters(game, step)

    def is_of_the_pack(self, game: GameState, seat: SeatId) -> bool:
        return isinstance(game.seats[seat].card, PackCard)
