"""A wave in which everyone picks a player, or two. The idle pick whom they suspect."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from games.engine.basics.lots import shuffled
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.options import ON, Choice, Pick
from games.engine.state import GameState
from games.engine.steps.calls import Call, HuntingCall
from games.engine.steps.pointing import AGREED, DIVIDED

from .topic import NOBODY, Ballot, Ballots
from .waves import NOTED, Row, Wave, declining, pick_in


@dataclass(frozen=True)
class PickingWave(Wave):
    """When everyone picks two, a card that takes one takes the first."""

    offers_nobody: ClassVar[bool] = True

    @classmethod
    def tonight(cls, game: GameState, since: int) -> Self:
        wave = super().tonight(game, since)
        return wave if len(wave.among) > 1 else replace(wave, size=1)

    def answers(self) -> tuple[int, ...]:
        return (*self.among, NOBODY) if self.offers_nobody else self.among

    def marked(self, game: GameState, seat: SeatId, ballot: Ballot, position: int) -> Ballot:
        """A first tap starts the ballot again. A second adds to it, however often it arrives."""
        tap, answer = self.tapped(game, seat, position)
        if tap == 0:
            return (answer,)
        return ballot if answer in ballot else (*ballot[:1], answer)

    def rows(self, game: GameState, seat: SeatId, ballot: Ballot) -> tuple[Row, ...]:
        call, tiles = self.turn_of(game, seat), self.tiles(game, seat)
        adding = self.size > 1 and not self.is_complete(ballot)
        question = Phrase(f"ask.{call.key}" if call else "ask.suspect")
        return (Row(question, tiles, len(tiles) * adding, _picks(ballot)),)

    def _form(self, game: GameState, call: Call | None) -> Pick | None:
        return pick_in(self.options(game, call)) if call else None

    def barred(self, game: GameState, seat: SeatId, call: Call | None) -> dict[int, str]:
        """The answers that would not count, each with the key of its reason."""
        if call and (form := self._form(game, call)):
            must = {} if declining(self.options(game, call)) else {NOBODY: "barred.must_choose"}
            return {each.seat: each.barred for each in form.targets if each.barred} | must
        left = (other for other in self.among if game.seats[other].left)
        return dict.fromkeys(left, "barred.left") | {seat: "barred.self"}

    def note(self, game: GameState, seat: SeatId, ballot: Ballot) -> Phrase:
        call = self.turn_of(game, seat)
        form, barred = self._form(game, call), self.barred(game, seat, call)
        counted = form.count or 1 if form else self.size
        for answer in _picks(ballot)[:counted]:
            if answer == NOBODY and answer in barred:
                return Phrase("wave.must_choose")
            if answer in barred:
                return Phrase("wave.barred", who=(answer,), term=barred[answer])
        if self.is_complete(ballot):
            return NOTED
        if self.size == 1:
            return Phrase("wave.pick_or_not" if self.offers_nobody else "wave.pick_one")
        return Phrase("wave.pick_two" if counted == self.size else "wave.first_counts")

    def reminders(self, game: GameState, seat: SeatId, ballots: Ballots) -> list[Phrase]:
        hunt = next((call for call in self.calls if isinstance(call, HuntingCall)), None)
        if hunt is None or seat not in (hunters := hunt.hunters(game)):
            return []
        others = tuple(hunter for hunter in hunters if hunter != seat)
        if not others:
            return []
        form = self._form(game, self.turn_of(game, seat))
        hands = _hands(form, others, ballots) if form else []
        return [
            Phrase("wave.pointing", by=target, who=tuple(n for n, at in hands if at == target))
            for target in sorted({target for _, target in hands})
        ] or [Phrase("fact.pack", who=others)]

    def choice(self, game: GameState, call: Call, ballots: Ballots) -> Choice:
        options, holder = self.options(game, call), call.who_wakes(game)
        form = pick_in(options)
        if holder is None or form is None:
            return declining(options) or Choice(ON.verb)
        count = form.count or 1
        choosers = tuple(call.hunters(game)) if isinstance(call, HuntingCall) else (holder,)
        hands = _hands(form, choosers, ballots)
        named = tuple(dict.fromkeys(target for _, target in hands))
        if len(named) > count:
            return Choice(DIVIDED, hands=tuple(hands))
        if declined := declining(options):
            return Choice(form.verb, named) if len(named) == count else declined
        spare = shuffled(game.seed, f"{call.key}/{game.round}", set(form.legal) - set(named))
        if not isinstance(call, HuntingCall):
            return Choice(form.verb, (*named, *spare)[:count])
        # A quarry who leaves is not replaced.
        picks = {each for n in choosers for each in _picks(ballots.get(n, ()))[:count]}
        gone = sum(game.seats[each].left for each in picks)
        taken = (*named, *spare[: max(0, count - len(named) - gone)])
        return Choice(AGREED, taken) if taken else Choice(ON.verb)

    def opinions(self, game: GameState, seat: SeatId, ballot: Ballot) -> list[tuple[SeatId, bool]]:
        if self.turn_of(game, seat):
            return []
        return [(other, False) for other in _picks(ballot) if other != NOBODY]


def _picks(ballot: Ballot) -> tuple[int, ...]:
    return tuple(answer for answer in ballot if answer is not None)


def _hands(form: Pick, choosers: tuple[SeatId, ...], ballots: Ballots) -> list[tuple[int, int]]:
    """The picks that count, as chooser and target."""
    legal = form.legal
    return [
        (chooser, answer)
        for chooser in choosers
        for answer in _picks(ballots.get(chooser, ()))[: form.count]
        if answer in legal
    ]
