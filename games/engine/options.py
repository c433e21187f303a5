"""What may be entered at a step. One list drives the buttons, the checks and practice players."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from .basics.phrases import Phrase, Refused, SeatId
from .basics.stored import Stored

Pairs = tuple[tuple[int, int], ...]
#: What the hand of a form's `double` counts for.
DOUBLE_HAND = 2


@dataclass(frozen=True)
class Choice(Stored, key="choice"):
    """What was entered. `hands` pairs a voter with a target; `totals` a target with a count."""

    verb: str
    seats: tuple[SeatId, ...] = ()
    hands: Pairs = ()
    totals: Pairs = ()
    card: str = ""


@dataclass(frozen=True)
class Target:
    """A seat on the console's grid. `barred` is the key of the reason why it cannot be tapped."""

    seat: SeatId
    barred: str = ""


def legal(among: Iterable[Target]) -> list[SeatId]:
    """The seats that are not barred."""
    return [target.seat for target in among if not target.barred]


@dataclass(frozen=True, kw_only=True)
class Option:
    """A plain button. Subclasses add a form, which the console draws from `form`'s template."""

    form: ClassVar[str] = "button"
    verb: str
    barred: str = ""
    #: It shows the room a secret or cuts someone short, so no repeated tap may land on it.
    weighty: bool = False
    #: The host has asked for it already, so the console enters it once it is no longer barred.
    asked: bool = False

    def check(self, choice: Choice) -> None:
        """Raise `Refused` unless the choice is a legal way to fill this option."""
        if choice != Choice(self.verb):
            raise Refused("refused.malformed")

    def sample(self, random: Random) -> Choice:
        """Some legal choice."""
        return Choice(self.verb)


ON = Option(verb="on")
NO_CHOICE = Option(verb="no_choice")
NIGHTFALL = Option(verb="night")
DAWN = Option(verb="dawn")
ANNOUNCE = Option(verb="announce", weighty=True)
CONFIRM = Option(verb="confirm", weighty=True)
RECOUNT = Option(verb="recount")
CALL_GAME = Option(verb="award")


@dataclass(frozen=True, kw_only=True)
class Aimed(Option):
    """An option that is filled in by naming players."""

    targets: tuple[Target, ...]

    @property
    def legal(self) -> list[SeatId]:
        return legal(self.targets)

    def check_targets(self, seats: Iterable[SeatId]) -> None:
        reasons = {target.seat: target.barred for target in self.targets}
        for seat in seats:
            if seat not in reasons:
                raise Refused("refused.malformed")
            if reasons[seat]:
                raise Refused(Phrase("refused.target", who=(seat,), term=reasons[seat]))


@dataclass(frozen=True, kw_only=True)
class Pick(Aimed):
    """Exactly `count` players, or any number from one when `count` is None."""

    form = "pick"
    count: int | None = 1
    #: The chooser only nods for a player whom the game names, and points to nobody.
    yes_or_no: bool = False

    def check(self, choice: Choice) -> None:
        if choice != Choice(self.verb, tuple(dict.fromkeys(choice.seats))):
            raise Refused("refused.malformed")
        self.check_targets(choice.seats)
        if not choice.seats or self.count not in (None, len(choice.seats)):
            raise Refused(Phrase("refused.count", number=self.count or 1))

    def sample(self, random: Random) -> Choice:
        count = self.count or random.randint(1, len(self.legal))
        return Choice(self.verb, tuple(random.sample(self.legal, count)))


def pick(
    verb: str,
    among: tuple[Target, ...],
    count: int = 1,
    *,
    weighty: bool = False,
    yes_or_no: bool = False,
) -> list[Option]:
    """A `Pick` of `count` players, of fewer when fewer can be picked, and none when nobody can."""
    count = min(count, len(legal(among)))
    option = Pick(verb=verb, targets=among, count=count, weighty=weighty, yes_or_no=yes_or_no)
    return [option] if count else []


@dataclass(frozen=True, kw_only=True)
class Give(Pick):
    """A player and a card. Each of the `cards` has the only player who may get it, or None."""

    form = "give"
    cards: tuple[tuple[str, SeatId | None], ...]

    def cards_for(self, seat: SeatId) -> list[str]:
        return [card for card, holder in self.cards if holder in (None, seat)]

    def check(self, choice: Choice) -> None:
        super().check(replace(choice, card=""))
        holders = dict(self.cards)
        if choice.card not in holders:
            raise Refused("deck.unknown_card")
        if choice.card not in self.cards_for(choice.seats[0]):
            raise Refused(Phrase("refused.card_held", by=holders[choice.card], card=choice.card))

    def sample(self, random: Random) -> Choice:
        seat = random.choice(self.legal)
        return Choice(self.verb, (seat,), card=random.choice(self.cards_for(seat)))


@dataclass(frozen=True, kw_only=True)
class Hands(Aimed):
    """Who points to whom. Each voter has `each` hands; `least` players must be pointed to.

    `double` is a voter whose hand weighs more.
    """

    form = "hands"
    voters: tuple[SeatId, ...]
    each: int = 1
    least: int = 0
    double: SeatId | None = None

    def check(self, choice: Choice) -> None:
        if choice != Choice(self.verb, hands=tuple(dict.fromkeys(choice.hands))):
            raise Refused("refused.malformed")
        self.check_targets(target for _, target in choice.hands)
        raised = Counter(voter for voter, _ in choice.hands)
        for voter, target in choice.hands:
            if not 0 <= voter < len(self.targets):
                raise Refused("refused.malformed")
            if voter not in self.voters:
                raise Refused(Phrase("refused.no_hand", who=(voter,)))
            if voter == target:
                raise Refused(Phrase("refused.own_hand", who=(voter,)))
            if raised[voter] > self.each:
                raise Refused(Phrase("refused.extra_hand", who=(voter,)))
        if len({target for _, target in choice.hands}) < self.least:
            raise Refused(Phrase("refused.count", number=self.least))

    def sample(self, random: Random) -> Choice:
        hands: list[tuple[int, int]] = []
        for voter in self.voters:
            others = [seat for seat in self.legal if seat != voter]
            hands += [(voter, seat) for seat in random.sample(others, min(self.each, len(others)))]
        return Choice(self.verb, hands=tuple(hands))


@dataclass(frozen=True, kw_only=True)
class Totals(Aimed):
    """How many hands each player got, every hand counted once.

    `double` is a voter whose hand weighs more: the choice's `seats` says where it went, if it was
    raised. With `for_oneself`, as in an election, a player's own hand may be among theirs.
    """

    form = "totals"
    voters: tuple[SeatId, ...]
    double: SeatId | None = None
    for_oneself: bool = False
    least: int = 0

    def check(self, choice: Choice) -> None:
        totals = dict(choice.totals)
        if (
            choice.hands
            or choice.card
            or len(totals) < len(choice.totals)
            or any(count < 1 for count in totals.values())
            or len(choice.seats) > (self.double is not None)
        ):
            raise Refused("refused.malformed")
        self.check_targets([*totals, *choice.seats])
        if len(totals) < self.least:
            raise Refused("refused.no_hands")
        if sum(totals.values()) > len(self.voters):
            raise Refused(Phrase("refused.too_many_hands", number=len(self.voters)))
        for seat in choice.seats:
            if seat == self.double:
                raise Refused(Phrase("refused.own_hand", who=(seat,)))
            if seat not in totals:
                raise Refused(Phrase("refused.uncounted_hand", by=self.double, who=(seat,)))
            totals[seat] -= 1
        others = set(self.voters) - {self.double}
        if sum(totals.values()) > len(others):
            raise Refused(Phrase("refused.unplaced_hand", by=self.double))
        for seat, count in totals.items():
            if count > len(others if self.for_oneself else others - {seat}):
                raise Refused(Phrase("refused.own_hand", who=(seat,)))

    def sample(self, random: Random) -> Choice:
        shown = Hands(verb=self.verb, targets=self.targets, voters=self.voters).sample(random)
        totals = Counter(target for _, target in shown.hands)
        if self.least and not totals:
            totals[self.legal[0]] = 1
        doubled = tuple(target for voter, target in shown.hands if voter == self.double)
        return Choice(self.verb, doubled, totals=tuple(totals.items()))
