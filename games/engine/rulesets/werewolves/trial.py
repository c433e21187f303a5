"""The day's talk, and the accusations that interrupt it."""

from dataclasses import dataclass, replace

from games.engine.basics.causes import SharedCause
from games.engine.basics.events import EventKind
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud, secret
from games.engine.options import CONFIRM, RECOUNT, Choice, Option, Pick, Target, Totals
from games.engine.state import Decision, GameState, Step
from games.engine.steps.debate import DebateClock
from games.engine.steps.ending import CheckWinner
from games.engine.steps.targets import targets

from .deaths import die_by_day
from .events import WerewolvesEvent
from .village import Day

FAILURES_A_DAY = 3
#: The accused, a proposer and a seconder.
PARTIES = 3
#: Why the accused cannot be tapped as a backer.
IS_ACCUSED = "barred.accused"
END_DAY = Option(verb="end_day")
WITHDRAW = Option(verb="withdraw")


def majority_of(voters: int) -> int:
    return voters // 2 + 1


def majority(game: GameState) -> int:
    """More than half of the living, the accused counted."""
    return majority_of(len(game.living()))


def crucial_warning(game: GameState) -> list[Line]:
    crucial = game.read_undoable(Day).crucial
    return [secret("talk.crucial_why"), aloud("talk.crucial")] if crucial else []


def end_day(game: GameState) -> None:
    DebateClock.close(game)
    game.board.moment = "evening"


def execute(game: GameState, seat: SeatId) -> list[Step]:
    end_day(game)
    return [*die_by_day(game, seat, SharedCause.VOTE), CheckWinner()]


def _spare_all(game: GameState, why: str) -> list[Step]:
    end_day(game)
    game.announce(Phrase(why))
    game.board.cue += (aloud(why),)
    return []


@dataclass(frozen=True)
class Talk(Decision, key="talk"):
    """The table talks until someone is accused or the host ends the day."""

    def script(self, game: GameState) -> list[Line]:
        day = game.read_undoable(Day)
        if day.failed:
            return [aloud("talk.again", number=FAILURES_A_DAY - day.failed)]
        return [aloud("talk.say"), *crucial_warning(game)]

    def options(self, game: GameState) -> list[Option]:
        if len(game.living()) < PARTIES:
            return [END_DAY, Option(verb="accuse", barred="barred.too_few")]
        return [Pick(verb="accuse", targets=targets(game)), END_DAY]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == END_DAY.verb:
            return _spare_all(game, "talk.ended")
        return [Propose(choice.seats)]


@dataclass(frozen=True)
class Trial(Decision):
    """`parties` are the accused, the proposer and the seconder, as far as they are known.

    An accusation that is withdrawn, or loses one of them, lapses and does not count as failed.
    """

    parties: tuple[SeatId, ...]

    @property
    def accused(self) -> SeatId:
        return self.parties[0]

    def run(self, game: GameState) -> list[Step] | None:
        living = game.living()
        stands = len(living) >= PARTIES and all(seat in living for seat in self.parties)
        return None if stands else self.lapse(game)

    def lapse(self, game: GameState) -> list[Step]:
        # The room hears of an accusation only once it has been seconded.
        if len(self.parties) == PARTIES:
            game.announce(Phrase(WerewolvesEvent.TRIAL_LAPSED, who=(self.accused,)))
        game.board.cue += (aloud("trial.lapsed", self.accused),)
        return [Talk()]

    def script(self, game: GameState) -> list[Line]:
        return [aloud(f"{self.key}.say", self.accused)]

    def backers(self, game: GameState) -> tuple[Target, ...]:
        parts = dict(zip(self.parties, (IS_ACCUSED, "barred.proposer"), strict=False))
        return targets(game, lambda seat: parts.get(seat, ""))


@dataclass(frozen=True)
class Propose(Trial, key="propose"):
    def options(self, game: GameState) -> list[Option]:
        return [Pick(verb="propose", targets=self.backers(game)), WITHDRAW]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        return [Second(self.parties + choice.seats)] if choice.seats else self.lapse(game)


@dataclass(frozen=True)
class Second(Trial, key="second"):
    def options(self, game: GameState) -> list[Option]:
        return [Pick(verb="second", targets=self.backers(game)), Option(verb="unseconded")]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if not choice.seats:
            return self.lapse(game)
        game.announce(
            Phrase(WerewolvesEvent.TRIAL_PROPOSED, by=self.parties[1], who=(self.accused,))
        )
        game.announce(
            Phrase(WerewolvesEvent.TRIAL_SECONDED, by=choice.seats[0], who=(self.accused,))
        )
        return [Ballot(self.parties + choice.seats)]


@dataclass(frozen=True)
class Ballot(Trial, key="ballot"):
    """All the living vote, the accused too. A hand that stays down says no."""

    counts_hands = True

    def script(self, game: GameState) -> list[Line]:
        return [aloud("ballot.say", self.accused, number=majority(game))]

    def options(self, game: GameState) -> list[Option]:
        voters = tuple(game.living())
        return [
            Totals(
                verb="yes_total", targets=(Target(self.accused),), voters=voters, for_oneself=True
            ),
            Pick(verb="yes_hands", targets=targets(game), count=None),
            WITHDRAW,
        ]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == WITHDRAW.verb:
            return self.lapse(game)
        return [Verdict(self.parties, choice, len(game.living()))]


@dataclass(frozen=True)
class Verdict(Trial, key="verdict"):
    """The result, shown before it is confirmed. `voters` were alive at the entry."""

    counts_hands = True
    entered: Choice
    voters: int

    def run(self, game: GameState) -> list[Step] | None:
        lapsed = super().run(game)
        # A total does not say whose hands it held, so it has to be counted again.
        stale = self.entered.totals and len(game.living()) != self.voters
        return [Ballot(self.parties)] if stale and not lapsed else lapsed

    def ayes(self, game: GameState) -> list[Phrase]:
        total = Phrase("hands.yes_total", who=(self.accused,))
        return [replace(total, number=hands) for _, hands in self.entered.totals] + [
            Phrase("hands.yes", by=voter, who=total.who, number=1)
            for voter in sorted(self.entered.seats)
            if game.seats[voter].alive
        ]

    def yes(self, game: GameState) -> int:
        return sum(aye.number or 0 for aye in self.ayes(game))

    def script(self, game: GameState) -> list[Line]:
        yes = self.yes(game)
        outcome = "verdict.executes" if yes >= majority(game) else "verdict.fails"
        return [aloud("trial.tally", self.accused, number=yes), secret(outcome, self.accused)]

    def options(self, game: GameState) -> list[Option]:
        return [CONFIRM, RECOUNT]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == RECOUNT.verb:
            return [Ballot(self.parties)]
        yes = self.yes(game)
        for aye in self.ayes(game):
            game.log_event(EventKind.HAND, aye)
        game.announce(Phrase(WerewolvesEvent.TRIAL_TALLY, who=(self.accused,), number=yes))
        if yes >= majority(game):
            return execute(game, self.accused)
        game.announce(Phrase(WerewolvesEvent.TRIAL_FAILED, who=(self.accused,)))
        game.board.cue = (aloud(WerewolvesEvent.TRIAL_FAILED, self.accused),)
        day = game.edit_undoable(Day)
        day.failed += 1
        return [Talk()] if day.failed < FAILURES_A_DAY else _spare_all(game, "talk.exhausted")
