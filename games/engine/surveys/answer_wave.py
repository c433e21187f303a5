"""The wave in which everyone says yes or no. The idle say whether they trust a named player."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from games.engine.basics.phrases import Phrase, SeatId
from games.engine.options import ON, Choice
from games.engine.state import Card, GameState
from games.engine.steps.calls import Call

from . import peeking
from .topic import NO, YES, Ballot, Ballots
from .waves import NOTED, Row, Wave, declining, pick_in

TRUST = "ask.trust"
PEEK = "ask.peek"


@dataclass(frozen=True)
class AnswerWave(Wave):
    """A call with a `Pick` is asked about each quarry. Any other has two buttons: no, then yes."""

    #: The card that may peek.
    peeker: ClassVar[type[Card]]
    #: Fixed at the start, so that no row changes its meaning when one of them leaves.
    quarries: tuple[SeatId, ...] = ()

    @classmethod
    def is_held(cls, game: GameState) -> bool:
        return super().is_held(game) or cls.expects_peeking(game)

    @classmethod
    def expects_peeking(cls, game: GameState) -> bool:
        return game.face_down(cls.peeker) and game.rules.has_power(game, cls.peeker)

    @classmethod
    def tonight(cls, game: GameState, since: int) -> Self:
        return replace(super().tonight(game, since), quarries=tuple(cls.taken(game)))

    @classmethod
    def taken(cls, game: GameState) -> list[SeatId]:
        """Whom the pack has chosen tonight."""
        raise NotImplementedError

    def hunters(self, game: GameState) -> list[SeatId]:
        """Those of whom a peek shows one."""
        raise NotImplementedError

    def answers(self) -> tuple[int, ...]:
        return (YES, NO)

    def marked(self, game: GameState, seat: SeatId, ballot: Ballot, position: int) -> Ballot:
        row, answer = self.tapped(game, seat, position)
        before = ballot or (None,) * self.size
        return (*before[:row], answer, *before[row + 1 :])

    def may_peek(self, game: GameState, seat: SeatId) -> bool:
        return isinstance(game.seats[seat].card, self.peeker) and self.expects_peeking(game)

    def questions(self, game: GameState, seat: SeatId) -> list[Phrase]:
        """One for each row: the card's own first."""
        own = [Phrase(PEEK)] if self.may_peek(game, seat) else []
        if call := self.turn_of(game, seat):
            named = [(quarry,) for quarry in self.quarries] if pick_in(call.options(game)) else [()]
            own = [Phrase(f"ask.{call.key}", who=who) for who in named]
        others = [other for other in self.among if other != seat] or [seat]
        first = self.lot(game, seat, "trust", len(others))
        idle = (others[(first + row) % len(others)] for row in range(len(own), self.size))
        return [*own, *(Phrase(TRUST, who=(other,)) for other in idle)]

    def rows(self, game: GameState, seat: SeatId, ballot: Ballot) -> tuple[Row, ...]:
        tiles, given = self.tiles(game, seat), ballot or (None,) * self.size
        asked = enumerate(zip(self.questions(game, seat), given, strict=True))
        return tuple(
            Row(question, tiles, row * len(tiles), () if answer is None else (answer,))
            for row, (question, answer) in asked
        )

    def note(self, game: GameState, seat: SeatId, ballot: Ballot) -> Phrase:
        if not self.is_complete(ballot):
            return Phrase("wave.answer_both" if self.size > 1 else "wave.answer_one")
        twice = ballot.count(YES) > 1 and len(self.quarries) > 1 and self.turn_of(game, seat)
        return Phrase("wave.only_one") if twice else NOTED

    def choice(self, game: GameState, call: Call, ballots: Ballots) -> Choice:
        options, holder = call.options(game), call.who_wakes(game)
        ballot = () if holder is None else ballots.get(holder, ())
        if form := pick_in(options):
            for quarry, answer in zip(self.quarries, ballot, strict=False):
                if answer == YES and quarry in form.legal:
                    return Choice(form.verb, (quarry,))
        elif ballot[:1] == (YES,):
            return Choice(options[-1].verb)
        return declining(options) or Choice(ON.verb)

    def opinions(self, game: GameState, seat: SeatId, ballot: Ballot) -> list[tuple[SeatId, bool]]:
        return [
            (question.who[0], answer == YES)
            for question, answer in zip(self.questions(game, seat), ballot, strict=True)
            if question.name == TRUST and answer is not None
        ]

    def after_closing(self, game: GameState, ballots: Ballots) -> None:
        for seat in self.voters(game):
            if self.may_peek(game, seat) and ballots.get(seat, ())[:1] == (YES,):
                peeking.peek(game, seat, self.hunters(game))
