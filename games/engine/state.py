"""A game as data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from .clock import Clock
from .phrases import NIGHT_PHASES, Event, EventKind, Line, Phase, Phrase, Refused, SeatId
from .stored import S, Stored

if TYPE_CHECKING:
    from .rules import RuleSet
    from .steps import Aside, Step
    from .undo import Entry


@dataclass
class Card(Stored):
    """A card, with what is left of its uses. What belongs to the person is a mark on the `Seat`."""

    family = "card."
    faction: ClassVar[str]

    def on_death(self, game: Game, seat: SeatId) -> list[Step]:
        """What follows from its holder's death."""
        return []

    def knows(self, game: Game, seat: SeatId) -> list[Phrase]:
        """What its holder's phone shows under it, for as long as they hold it."""
        return []


C = TypeVar("C", bound=Card)


@dataclass(frozen=True)
class Death(Stored, key="death"):
    """Until it is `told`, only the host knows of it: not even the player's own phone does."""

    round: int
    cause: str
    turned: bool = True
    told: bool = True


@dataclass
class Seat(Stored, key="seat"):
    card: Card
    death: Death | None = None
    left: bool = False
    marks: dict[str, int] = field(default_factory=dict)

    @property
    def alive(self) -> bool:
        return self.death is None and not self.left


@dataclass(frozen=True)
class Ending(Stored, key="ending"):
    """`side` is a faction, a rule set's own word, `NOBODY` or `ABANDONED`."""

    side: str
    winners: frozenset[SeatId] = frozenset()


#: The cause of a death that the table voted for.
VOTE = "vote"
NOBODY = "nobody"
ABANDONED = "abandoned"


@dataclass
class Board(Stored, key="board"):
    """All that undo puts back.

    `agenda[0]` is the step that the table waits on. `moment` is the part of the day that the room
    has been told of; it never follows from the agenda, which would give an unannounced end away.
    `cue` ends the previous step's script ("go back to sleep") and opens the next.
    """

    seats: list[Seat]
    agenda: list[Step]
    round: int = 0
    phase: Phase = "deal"
    moment: str = ""
    cue: tuple[Line, ...] = ()
    notes: dict[str, Stored] = field(default_factory=dict)
    ending: Ending | None = None


@dataclass
class Game(Stored, key="game"):
    rules: RuleSet
    options: dict[str, Any]
    seed: str
    dealt: tuple[str, ...]
    board: Board
    clock: Clock
    asides: dict[str, Aside] = field(default_factory=dict)
    log: list[Event] = field(default_factory=list)
    history: list[Entry] = field(default_factory=list)
    prompts: int = 0
    seen: frozenset[SeatId] = frozenset()
    phoneless: frozenset[SeatId] = frozenset()
    kept: dict[str, Stored] = field(default_factory=dict)
    #: A simulation takes nothing back, and spares itself the snapshots.
    undoable: bool = True

    @property
    def seats(self) -> list[Seat]:
        return self.board.seats

    @property
    def round(self) -> int:
        return self.board.round

    @property
    def over(self) -> bool:
        """Whether the end has been announced."""
        return self.board.phase == "over"

    @property
    def at_night(self) -> bool:
        return self.board.phase in NIGHT_PHASES

    @property
    def first_night_over(self) -> bool:
        return self.round > 1 or self.board.phase in ("day", "over")

    @property
    def without_phones(self) -> bool:
        """Whether nobody has one. The table knows that, so what is said aloud may depend on it."""
        return len(self.phoneless) >= len(self.seats)

    def check_seat(self, seat: SeatId) -> None:
        if not 0 <= seat < len(self.seats):
            raise Refused("refused.malformed")

    def living(self, faction: str | None = None) -> list[SeatId]:
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.alive and faction in (None, seat.card.faction)
        ]

    def team(self, faction: str) -> frozenset[SeatId]:
        """Everyone who holds a card of the faction, alive or not."""
        return frozenset(n for n, seat in enumerate(self.seats) if seat.card.faction == faction)

    def holder(self, kind: type[Card]) -> SeatId | None:
        """The living player who holds that card."""
        return next((n for n in self.living() if isinstance(self.seats[n].card, kind)), None)

    def card(self, seat: SeatId, kind: type[C]) -> C:
        """The card of a seat that `holder` gave."""
        return cast("C", self.seats[seat].card)

    def marked(self, mark: str) -> list[SeatId]:
        return [number for number, seat in enumerate(self.seats) if mark in seat.marks]

    def face_down(self, kind: type[Card]) -> bool:
        """Whether, for all the table knows, a living player may hold that card."""
        turned = sum(
            1 for s in self.seats if s.death and s.death.turned and isinstance(s.card, kind)
        )
        return self.dealt.count(kind.key) > turned

    def read(self, kind: type[S]) -> S:
        """A rule set's own notes, which undo restores. Changes last only through `write`."""
        return cast("S", self.board.notes.get(kind.key) or kind())

    def write(self, kind: type[S]) -> S:
        return cast("S", self.board.notes.setdefault(kind.key, self.read(kind)))

    def recall(self, kind: type[S]) -> S:
        """A rule set's notes that undo leaves alone. Changes last only through `keep`."""
        return cast("S", self.kept.get(kind.key) or kind())

    def keep(self, kind: type[S]) -> S:
        return cast("S", self.kept.setdefault(kind.key, self.recall(kind)))

    def record(
        self,
        kind: EventKind,
        phrase: Phrase,
        *,
        public: bool = False,
        known_to: tuple[SeatId, ...] = (),
    ) -> None:
        self.log.append(Event(kind, phrase, self.round, self.board.phase, public, known_to))

    def announce(self, phrase: Phrase) -> None:
        self.record("note", phrase, public=True)

    def begin_night(self) -> None:
        self.board.round += 1
        self.board.phase = "night"
        self.board.moment = ""

    def give(self, seat: SeatId, card: Card, reason: str) -> None:
        """Change a player's card."""
        self.seats[seat].card = card
        self.record("card", Phrase(f"card.{reason}", who=(seat,), card=card.key))

    def kill(
        self, seat: SeatId, cause: str, *, public: bool, turned: bool = True, told: bool = True
    ) -> None:
        """Record one death, and set nothing off. `public`: whether the room learns the cause."""
        victim = self.seats[seat]
        if not victim.alive:
            raise ValueError(f"seat {seat} cannot die: it is not alive")
        victim.death = Death(self.round, cause, turned, told)
        self.record("death", Phrase(f"death.{cause}", who=(seat,)), public=public)
