"""The surveys of the day that rule sets share. Each stands for one step of the agenda."""

from dataclasses import dataclass, replace
from typing import ClassVar, cast

from games.engine.basics.notes import NightNotes
from games.engine.basics.panels import Panel
from games.engine.basics.phrases import Phrase, Refused, SeatId
from games.engine.options import ON, Aimed, Choice, Pairs, Pick
from games.engine.state import Decision, GameState, LastAct, Step
from games.engine.steps.debate import DebateClock
from games.engine.steps.pointing_vote import PointingVote

from .topic import ANSWER_WORDS, NO, NOBODY, YES, Ballot, Ballots, Times, Topic

VOTE_SECONDS = 30
LAST_ACT_SECONDS = 30

#: Each voter's one answer.
Answers = dict[SeatId, int]


@dataclass(frozen=True)
class BallotPanel(Panel):
    """A day's question. A seat is its own position, and each of the `words` comes with one."""

    key = "ballot"
    token: str
    topic: str
    seats: tuple[SeatId, ...]
    words: tuple[tuple[int, str], ...]
    chosen: int | None


@dataclass(frozen=True)
class DayTopic(Topic):
    """One tap answers it. A seat's position is its number, and the `words` come after the seats."""

    words: ClassVar[tuple[int, ...]] = ()
    seconds: ClassVar[float | None]
    #: Whether a host's table gets it too, under `phone_votes`.
    with_a_host: ClassVar[bool] = False
    step: Decision

    def times(self, game: GameState) -> Times | None:
        return None if self.seconds is None else Times(self.seconds)

    def call(self, game: GameState) -> str:
        return f"call.{self.key}"

    def voters(self, game: GameState) -> list[SeatId]:
        without = frozenset() if game.settings.no_host else game.phoneless
        return [seat for seat in game.living() if seat not in without]

    def targets(self, game: GameState, seat: SeatId) -> list[SeatId]:
        """Whom that voter may name. The day has no secret reason to bar anyone."""
        aimed = (option for option in self.step.options(game) if isinstance(option, Aimed))
        return [target for target in next((each.legal for each in aimed), []) if target != seat]

    def position_of(self, game: GameState, answer: int) -> int:
        return answer if answer >= 0 else len(game.seats) + self.words.index(answer)

    def marked(self, game: GameState, seat: SeatId, ballot: Ballot, position: int) -> Ballot:
        word = position - len(game.seats)
        if 0 <= word < len(self.words):
            return (self.words[word],)
        if position not in self.targets(game, seat):
            raise Refused("refused.not_offered")
        return (position,)

    def answers(self, game: GameState, ballots: Ballots) -> Answers:
        """Less those of players who have gone, and those that name one."""
        return {
            seat: answer
            for seat, (answer,) in ballots.items()
            if answer is not None
            and not game.seats[seat].left
            and (answer < 0 or game.seats[answer].alive)
        }

    def saying_yes(self, game: GameState, answers: Answers) -> tuple[SeatId, ...]:
        return tuple(seat for seat in game.living() if answers.get(seat) == YES)

    def shown_as_done(self, game: GameState, ballots: Ballots) -> tuple[SeatId, ...]:
        return tuple(seat for seat in self.voters(game) if seat in ballots)

    def panel(self, game: GameState, seat: SeatId, ballots: Ballots, token: str) -> BallotPanel:
        [answer] = ballots.get(seat, (None,))
        return BallotPanel(
            token,
            self.key,
            tuple(self.targets(game, seat)),
            tuple((self.position_of(game, word), ANSWER_WORDS[word]) for word in self.words),
            None if answer is None else self.position_of(game, answer),
        )

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        """Resolve the step, and return what takes its place on the agenda."""
        raise NotImplementedError


@dataclass(frozen=True)
class YesOrNo(DayTopic):
    words: ClassVar[tuple[int, ...]] = (YES, NO)

    def targets(self, game: GameState, seat: SeatId) -> list[SeatId]:
        return []


@dataclass(frozen=True)
class Ready(YesOrNo, key="deal"):
    """The game begins once everyone has seen their card, and says so."""

    words = (YES,)
    seconds = None

    def marked(self, game: GameState, seat: SeatId, ballot: Ballot, position: int) -> Ballot:
        if seat not in game.seen:
            raise Refused("refused.unseen")
        return super().marked(game, seat, ballot, position)

    def panel(self, game: GameState, seat: SeatId, ballots: Ballots, token: str) -> BallotPanel:
        panel = super().panel(game, seat, ballots, token)
        return panel if seat in game.seen else replace(panel, words=())

    def is_settled(self, game: GameState, ballots: Ballots) -> bool:
        return all(seat in ballots for seat in game.living())

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        return self.step.resolve(game, Choice(ON.verb))


@dataclass(frozen=True)
class Debating(YesOrNo, key="debate"):
    """It ends with the debate's clock, or once more than half the living are ready."""

    seconds = None

    def shown_as_done(self, game: GameState, ballots: Ballots) -> tuple[SeatId, ...]:
        return self.saying_yes(game, self.answers(game, ballots))

    def about(self, game: GameState) -> Phrase | None:
        return Phrase(f"survey.{self.key}.about", number=len(game.living()) // 2 + 1)

    def is_settled(self, game: GameState, ballots: Ballots) -> bool:
        ready = len(self.shown_as_done(game, ballots))
        return DebateClock.key not in game.asides or 2 * ready > len(game.living())

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        return self.step.resolve(game, Choice("open_vote"))


@dataclass
class ShownHands(NightNotes, key="shown_hands"):
    """Those of the day's latest vote on phones, as voter and target, once it has closed."""

    hands: Pairs = ()


@dataclass(frozen=True)
class Voting(DayTopic, key="vote"):
    words = (NOBODY,)
    seconds = VOTE_SECONDS
    with_a_host = True

    def call(self, game: GameState) -> str:
        return "call.second_vote" if cast("PointingVote", self.step).tied else "call.vote"

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        hands = tuple((seat, answers[seat]) for seat in game.living() if answers.get(seat, -1) >= 0)
        game.edit_undoable(ShownHands).hands = hands
        return self.step.resolve(game, Choice("hands", hands=hands))


@dataclass(frozen=True)
class Acting(DayTopic):
    """A dead player's last decision. No answer declines."""

    words = (NOBODY,)
    seconds = LAST_ACT_SECONDS

    def voters(self, game: GameState) -> list[SeatId]:
        return [cast("LastAct", self.step).by]

    def about(self, game: GameState) -> Phrase | None:
        return Phrase("survey.chooses", who=tuple(self.voters(game)))

    def shown_as_done(self, game: GameState, ballots: Ballots) -> tuple[SeatId, ...]:
        return ()

    def fold(self, game: GameState, answers: Answers) -> list[Step]:
        *picks, decline = self.step.options(game)
        named = tuple(answer for answer in answers.values() if answer >= 0)
        choice = Choice(cast("Pick", picks[0]).verb, named) if named else Choice(decline.verb)
        return self.step.resolve(game, choice)
