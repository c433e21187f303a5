"""A wave of the night: every living player answers a question of one shape at the same time.

Nothing that a neighbour could see depends on a card. Every phone has the same tiles and takes as
many taps, and an illegal pick counts as an answer like any other: only its quiet words differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from games.engine.basics.events import EventKind
from games.engine.basics.factions import PACK
from games.engine.basics.lots import drawn_below
from games.engine.basics.panels import Panel
from games.engine.basics.phrases import Phrase, Refused, SeatId
from games.engine.options import NO_CHOICE, ON, Choice, Option, Pick
from games.engine.state import GameState
from games.engine.steps.calls import Call, HuntingCall

from .topic import LAST_CHANGE_SECONDS, Ballot, Ballots, Times, Topic

SHORTEST_SECONDS = 8
LONGEST_SECONDS = 45
COUNTING_FROM_SECONDS = 25
#: What `long_waves` multiplies these, and the time for a last change, by.
LONG = 2
#: Idle lines make everyone's private ones up to so many, which is more than a phone's box holds.
LINES = 7
IDLE_LINES = 12
NOTED = Phrase("wave.noted")


@dataclass(frozen=True)
class Row:
    """A question and its tiles. The first is at `position`, and the others follow on."""

    question: Phrase
    answers: tuple[int, ...]
    position: int
    #: In the order in which they were tapped.
    chosen: tuple[int, ...]


@dataclass(frozen=True)
class WavePanel(Panel):
    key = "wave"
    token: str
    lines: tuple[Phrase, ...]
    rows: tuple[Row, ...]
    note: Phrase


@dataclass(frozen=True)
class Wave(Topic):
    """It takes `size` taps. What the log gained from `since` on gives its private lines."""

    #: The calls whose choices it gathers. Each is resolved at its own place in the waking order.
    calls: ClassVar[tuple[Call, ...]]
    among: tuple[SeatId, ...]
    size: int
    since: int

    @classmethod
    def is_held(cls, game: GameState) -> bool:
        """Whether the table expects one of its cards tonight. Public facts alone must decide it."""
        return any(call.is_called(game) for call in cls.calls)

    @classmethod
    def is_double(cls, game: GameState) -> bool:
        """Whether an expected card may choose two tonight. Public facts alone must decide it."""
        return False

    @classmethod
    def tonight(cls, game: GameState, since: int) -> Self:
        return cls(tuple(believed_alive(game)), 1 + cls.is_double(game), since)

    def times(self, game: GameState) -> Times:
        pace = LONG if game.settings.long_waves else 1
        usual = (LONGEST_SECONDS, SHORTEST_SECONDS, LAST_CHANGE_SECONDS, COUNTING_FROM_SECONDS)
        return Times(*(pace * seconds for seconds in usual))

    def call(self, game: GameState) -> str:
        return f"wave.{self.key}"

    def voters(self, game: GameState) -> list[SeatId]:
        return [seat for seat in self.among if not game.seats[seat].left]

    def is_complete(self, ballot: Ballot) -> bool:
        return len(ballot) == self.size and None not in ballot

    def answers(self) -> tuple[int, ...]:
        """What each row offers, the same to everyone."""
        raise NotImplementedError

    def tiles(self, game: GameState, seat: SeatId) -> tuple[int, ...]:
        """The `answers`, from a start drawn for this phone: where a thumb goes tells nothing."""
        answers = self.answers()
        start = self.lot(game, seat, "tiles", len(answers))
        return answers[start:] + answers[:start]

    def lot(self, game: GameState, seat: SeatId, purpose: str, below: int) -> int:
        return drawn_below(game.seed, f"{purpose}/{game.round}/{self.key}/{seat}", below)

    def tapped(self, game: GameState, seat: SeatId, position: int) -> tuple[int, int]:
        """Which of the `size` taps that position belongs to, and its answer."""
        tiles = self.tiles(game, seat)
        tap, place = divmod(position, len(tiles))
        if not 0 <= tap < self.size:
            raise Refused("refused.malformed")
        return tap, tiles[place]

    def positions_of(self, game: GameState, seat: SeatId, answers: Sequence[int]) -> list[int]:
        """The taps that give that ballot."""
        tiles = self.tiles(game, seat)
        return [tap * len(tiles) + tiles.index(answer) for tap, answer in enumerate(answers)]

    def options(self, game: GameState, call: Call) -> list[Option]:
        """Those of the call, less whatever a host would have kept from its card."""
        return call.options(game)

    def turn_of(self, game: GameState, seat: SeatId) -> Call | None:
        """The call that this player answers, if they have anything to do."""
        card = game.seats[seat].card
        for call in self.calls:
            if isinstance(call, HuntingCall):
                theirs = card.faction == PACK and seat in call.hunters(game)
            else:
                theirs = isinstance(card, call.card) and call.who_wakes(game) == seat
            if theirs and call.is_called(game) and call.options(game) != [ON]:
                return call
        return None

    def rows(self, game: GameState, seat: SeatId, ballot: Ballot) -> tuple[Row, ...]:
        raise NotImplementedError

    def note(self, game: GameState, seat: SeatId, ballot: Ballot) -> Phrase:
        """What is left to do, or why the answer will not count."""
        raise NotImplementedError

    def reminders(self, game: GameState, seat: SeatId, ballots: Ballots) -> list[Phrase]:
        """What that player must be told for this question, besides what the log has for them."""
        return []

    def panel(self, game: GameState, seat: SeatId, ballots: Ballots, token: str) -> Panel:
        lines = [*self._learnt(game, seat), *self.reminders(game, seat, ballots)]
        first = self.lot(game, seat, "lines", IDLE_LINES)
        lines += [Phrase(f"wave.idle.{(first + n) % IDLE_LINES}") for n in range(len(lines), LINES)]
        ballot = ballots.get(seat, ())
        rows, note = self.rows(game, seat, ballot), self.note(game, seat, ballot)
        return WavePanel(token, tuple(lines), rows, note)

    def _learnt(self, game: GameState, seat: SeatId) -> list[Phrase]:
        learnt = []
        for event in game.log[self.since :]:
            if event.kind == EventKind.CARD and seat in event.phrase.who:
                learnt.append(Phrase("wave.new_card", card=event.phrase.card))
            elif seat in event.known_to:
                learnt.append(event.phrase)
        return learnt

    def choice(self, game: GameState, call: Call, ballots: Ballots) -> Choice:
        """What a host would have entered at that call."""
        raise NotImplementedError

    def opinions(self, game: GameState, seat: SeatId, ballot: Ballot) -> list[tuple[SeatId, bool]]:
        """Whom that ballot's idle answers were about, and whether they trust that player."""
        raise NotImplementedError

    def after_closing(self, game: GameState, ballots: Ballots) -> None:
        """Apply the answers that belong to no call."""


def believed_alive(game: GameState) -> list[SeatId]:
    """Those whom the table believes alive, be they dead since nightfall."""
    return [
        number
        for number, seat in enumerate(game.seats)
        if not seat.left and not (seat.death and seat.death.told)
    ]


def pick_in(options: Sequence[Option]) -> Pick | None:
    return next((each for each in options if isinstance(each, Pick)), None)


def declining(options: Sequence[Option]) -> Choice | None:
    """What no answer comes to, unless the card must choose."""
    buttons = [option for option in options if option.form == NO_CHOICE.form]
    return Choice(buttons[0].verb) if buttons else None
