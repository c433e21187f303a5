"""The vote at which everyone points at once, and its count."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from games.engine.basics.events import EventKind
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud, secret
from games.engine.options import (
    CONFIRM,
    DOUBLE_HAND,
    RECOUNT,
    Choice,
    Hands,
    Option,
    Target,
    Totals,
    legal,
)
from games.engine.state import Decision, GameState, Step

from .debate import DebateClock
from .targets import targets

REFUSE = Option(verb="refuse")
# The moments of the day at which hands are awaited.
VOTING = "vote"
TIED = "tie"

#: A voter where one was entered, whom the hands were against, and how much they weigh.
WeighedHand = tuple[SeatId | None, SeatId, int]


class VoteEvent(StrEnum):
    """Never change one: history holds them."""

    TALLY = "vote.tally"
    TIED = "vote.tied"
    NOBODY = "vote.nobody"


def suspects(game: GameState, tied: tuple[SeatId, ...]) -> tuple[Target, ...]:
    return targets(game, lambda seat: "barred.not_tied" if tied and seat not in tied else "")


@dataclass(frozen=True)
class PointingVote(Decision):
    """A show of hands: the first, or a second one between the `tied`.

    The table can refuse to condemn at any point of it.
    """

    counts_hands = True
    tied: tuple[SeatId, ...] = ()

    def double(self, game: GameState) -> SeatId | None:
        """The voter whose hand weighs more."""
        return None

    def condemn(self, game: GameState, seat: SeatId) -> list[Step]:
        raise NotImplementedError

    def spare(self, game: GameState) -> list[Step]:
        game.announce(Phrase(VoteEvent.NOBODY))
        game.board.cue = (aloud(VoteEvent.NOBODY),)
        return []

    def tie_warning(self, game: GameState) -> str:
        """The key of the line that tells the host what `break_tie` will do."""
        return "count.second_vote"

    def break_tie(self, game: GameState, tied: tuple[SeatId, ...]) -> list[Step]:
        return [replace(self, tied=tied)]

    def run(self, game: GameState) -> list[Step] | None:
        return None if legal(suspects(game, self.tied)) else self.spare(game)

    def script(self, game: GameState) -> list[Line]:
        if self.tied:
            return [aloud("vote.second", *legal(suspects(game, self.tied)))]
        chief = self.double(game)
        return [aloud("vote.say"), *([] if chief is None else [aloud("vote.mayor", chief)])]

    def options(self, game: GameState) -> list[Option]:
        among, voters, double = suspects(game, self.tied), tuple(game.living()), self.double(game)
        return [
            Totals(verb="totals", targets=among, voters=voters, double=double),
            Hands(verb="hands", targets=among, voters=voters, double=double),
            REFUSE,
        ]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == REFUSE.verb:
            return self.spare(game)
        return [Count(self, choice, len(game.living()))]


@dataclass(frozen=True)
class DebateBeforeVote(Decision):
    """The talk, which ends when the host opens the `vote`."""

    vote: ClassVar[PointingVote]

    def options(self, game: GameState) -> list[Option]:
        return [Option(verb="open_vote")]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        DebateClock.close(game)
        game.board.moment = VOTING
        return [self.vote]


@dataclass(frozen=True)
class Count(Decision, key="count"):
    """The result, shown to the host before it is confirmed. `voters` were alive at the entry."""

    counts_hands = True
    vote: PointingVote
    entered: Choice
    voters: int

    def run(self, game: GameState) -> list[Step] | None:
        # Totals do not say where a leaver's hand was, so they have to be counted again.
        stale = self.entered.totals and len(game.living()) != self.voters
        return [self.vote] if stale else None

    def weighed_hands(self, game: GameState) -> list[WeighedHand]:
        chief, living = self.vote.double(game), game.living()
        weighed_hands: list[WeighedHand] = [
            (voter, target, DOUBLE_HAND if voter == chief else 1)
            for voter, target in self.entered.hands
            if voter in living and target in living
        ]
        for target, hands in self.entered.totals:
            with_chief = target in self.entered.seats
            if with_chief:
                weighed_hands.append((chief, target, DOUBLE_HAND))
            if hands > with_chief:
                weighed_hands.append((None, target, hands - with_chief))
        return weighed_hands

    def tally(self, game: GameState) -> list[tuple[SeatId, int]]:
        """Each suspect's votes, the most first."""
        votes: Counter[SeatId] = Counter()
        for _, target, weight in self.weighed_hands(game):
            votes[target] += weight
        return sorted(votes.items(), key=lambda item: (-item[1], item[0]))

    def leaders(self, game: GameState) -> tuple[SeatId, ...]:
        tally = self.tally(game)
        return tuple(seat for seat, votes in tally if votes == tally[0][1])

    def script(self, game: GameState) -> list[Line]:
        leaders = self.leaders(game)
        if len(leaders) == 1:
            outcome = "count.condemns"
        elif not leaders:
            outcome = "count.no_hands"
        else:
            outcome = "count.tied_again" if self.vote.tied else self.vote.tie_warning(game)
        tally = [aloud(VoteEvent.TALLY, seat, number=votes) for seat, votes in self.tally(game)]
        return [*tally, secret(outcome, *leaders)]

    def options(self, game: GameState) -> list[Option]:
        return [CONFIRM, RECOUNT, REFUSE]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == RECOUNT.verb:
            return [self.vote]
        if choice.verb == REFUSE.verb:
            return self.vote.spare(game)
        event = "hands.second" if self.vote.tied else "hands.first"
        for voter, target, weight in self.weighed_hands(game):
            game.log_event(EventKind.HAND, Phrase(event, by=voter, who=(target,), number=weight))
        for seat, votes in self.tally(game):
            game.announce(Phrase(VoteEvent.TALLY, who=(seat,), number=votes))
        leaders = self.leaders(game)
        if len(leaders) == 1:
            return self.vote.condemn(game, leaders[0])
        if not leaders or self.vote.tied:
            return self.vote.spare(game)
        game.board.moment = TIED
        game.announce(Phrase(VoteEvent.TIED, who=leaders))
        return self.vote.break_tie(game, leaders)
