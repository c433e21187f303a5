"""The vote, its ties, and the sentence."""

from collections import Counter
from dataclasses import dataclass

from ..options import CONFIRM, RECOUNT, Choice, Hands, Option, Pick, Target, Totals, legal, targets
from ..phrases import Line, Phrase, SeatId, aloud, secret
from ..state import Game
from ..steps import Decision, Step
from .deaths import SETTLE, Kill
from .pelee import gauge
from .pelee.alert import Stir
from .town import VOTE, mayor

MAYOR_WEIGHT = 2
REFUSE = Option(verb="refuse")

#: A voter where one was entered, whom the hands were against, and how much they weigh.
Ballot = tuple[SeatId | None, SeatId, int]


@dataclass(frozen=True)
class Voting(Decision):
    """Any point in the middle of a vote. The town can refuse to condemn at each of them."""


def _suspects(game: Game, tied: tuple[SeatId, ...]) -> tuple[Target, ...]:
    return targets(game, lambda seat: "barred.not_tied" if tied and seat not in tied else "")


def _condemn(game: Game, seat: SeatId) -> list[Step]:
    game.board.moment = "verdict"
    return [Kill(seat, VOTE), *SETTLE]


def _spare(game: Game) -> list[Step]:
    game.board.moment = "verdict"
    game.announce(Phrase("vote.nobody"))
    game.board.cue = (aloud("vote.nobody"),)
    gauge.rise(game, gauge.NO_VERDICT)
    return [Stir()]


@dataclass(frozen=True)
class Vote(Voting, key="vote"):
    """A show of hands: the first, or a second one between the `tied`."""

    counts_hands = True
    tied: tuple[SeatId, ...] = ()

    def run(self, game: Game) -> list[Step] | None:
        return None if legal(_suspects(game, self.tied)) else _spare(game)

    def script(self, game: Game) -> list[Line]:
        if self.tied:
            return [aloud("vote.second", *legal(_suspects(game, self.tied)))]
        chief = mayor(game)
        return [aloud("vote.say"), *([] if chief is None else [aloud("vote.mayor", chief)])]

    def options(self, game: Game) -> list[Option]:
        suspects, voters = _suspects(game, self.tied), tuple(game.living())
        return [
            Totals(verb="totals", targets=suspects, voters=voters, double=mayor(game)),
            Hands(verb="hands", targets=suspects, voters=voters),
            REFUSE,
        ]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        if choice.verb == REFUSE.verb:
            return _spare(game)
        return [Count(self, choice, len(game.living()))]


@dataclass(frozen=True)
class Count(Voting, key="count"):
    """The result, shown to the host before it is confirmed. `voters` were alive at the entry."""

    counts_hands = True
    vote: Vote
    entered: Choice
    voters: int

    def run(self, game: Game) -> list[Step] | None:
        # Totals do not say where a leaver's hand was, so they have to be counted again.
        stale = self.entered.totals and len(game.living()) != self.voters
        return [self.vote] if stale else None

    def ballots(self, game: Game) -> list[Ballot]:
        chief, living = mayor(game), game.living()
        ballots: list[Ballot] = [
            (voter, target, MAYOR_WEIGHT if voter == chief else 1)
            for voter, target in self.entered.hands
            if voter in living and target in living
        ]
        for target, hands in self.entered.totals:
            with_mayor = target in self.entered.seats
            if with_mayor:
                ballots.append((chief, target, MAYOR_WEIGHT))
            if hands > with_mayor:
                ballots.append((None, target, hands - with_mayor))
        return ballots

    def tally(self, game: Game) -> list[tuple[SeatId, int]]:
        """Each suspect's votes, the most first."""
        votes: Counter[SeatId] = Counter()
        for _, target, weight in self.ballots(game):
            votes[target] += weight
        return sorted(votes.items(), key=lambda item: (-item[1], item[0]))

    def leaders(self, game: Game) -> tuple[SeatId, ...]:
        tally = self.tally(game)
        return tuple(seat for seat, votes in tally if votes == tally[0][1])

    def script(self, game: Game) -> list[Line]:
        leaders = self.leaders(game)
        if len(leaders) == 1:
            outcome = "count.condemns"
        elif not leaders:
            outcome = "count.no_hands"
        elif self.vote.tied:
            outcome = "count.tied_again"
        else:
            outcome = "count.second_vote" if mayor(game) is None else "count.mayor_decides"
        tally = [aloud("vote.tally", seat, number=votes) for seat, votes in self.tally(game)]
        return [*tally, secret(outcome, *leaders)]

    def options(self, game: Game) -> list[Option]:
        return [CONFIRM, RECOUNT, REFUSE]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        if choice.verb == RECOUNT.verb:
            return [self.vote]
        if choice.verb == REFUSE.verb:
            return _spare(game)
        ballot = "hands.second" if self.vote.tied else "hands.first"
        for voter, target, weight in self.ballots(game):
            game.record("hand", Phrase(ballot, by=voter, who=(target,), number=weight))
        for seat, votes in self.tally(game):
            game.announce(Phrase("vote.tally", who=(seat,), number=votes))
        leaders = self.leaders(game)
        if len(leaders) == 1:
            return _condemn(game, leaders[0])
        if not leaders or self.vote.tied:
            return _spare(game)
        game.board.moment = "tie"
        game.announce(Phrase("vote.tied", who=leaders))
        gauge.rise(game, gauge.TIE)
        return [TieBreak(leaders)]


@dataclass(frozen=True)
class TieBreak(Voting, key="tie_break"):
    tied: tuple[SeatId, ...]

    def run(self, game: Game) -> list[Step] | None:
        undecidable = mayor(game) is None or not legal(_suspects(game, self.tied))
        return [Vote(self.tied)] if undecidable else None

    def script(self, game: Game) -> list[Line]:
        who = tuple(legal(_suspects(game, self.tied)))
        return [Line(Phrase("tie_break.say", by=mayor(game), who=who))]

    def options(self, game: Game) -> list[Option]:
        return [Pick(verb="decide", targets=_suspects(game, self.tied)), REFUSE]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        if choice.verb == REFUSE.verb:
            return _spare(game)
        game.announce(Phrase("vote.decided", by=mayor(game), who=choice.seats))
        return _condemn(game, choice.seats[0])
