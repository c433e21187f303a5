"""What a survey asks, of whom, and for how long."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.engine.basics.panels import Panel
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.basics.stored import Stored
from games.engine.state import GameState

# An answer is a seat or one of these. Saved games hold them.
NOBODY, YES, NO = -1, -2, -3
ANSWER_WORDS = {NOBODY: "nobody", YES: "yes", NO: "no"}

#: One player's answers so far. None stands for a question that they have yet to answer.
Ballot = tuple[int | None, ...]
Ballots = Mapping[SeatId, Ballot]

#: How long a survey stays open after the latest answer, once nobody is awaited.
LAST_CHANGE_SECONDS = 3


@dataclass(frozen=True)
class Times:
    """In seconds. From `counting` on, the screens say how many players are awaited."""

    longest: float
    shortest: float = 0
    last_change: float = LAST_CHANGE_SECONDS
    counting: float = 0


@dataclass(frozen=True)
class Topic(Stored):
    family = "topic."

    def times(self, game: GameState) -> Times | None:
        """None if only `is_settled` ends the survey. They must depend on public facts alone."""
        raise NotImplementedError

    def call(self, game: GameState) -> str:
        """The key of what the room is told to do."""
        raise NotImplementedError

    def about(self, game: GameState) -> Phrase | None:
        """What the room must know besides, such as who is accused."""
        return None

    def voters(self, game: GameState) -> list[SeatId]:
        """Who is asked. The whole room knows it."""
        return game.living()

    def marked(self, game: GameState, seat: SeatId, ballot: Ballot, position: int) -> Ballot:
        """The ballot after a tap. Raises `Refused`, but never for a reason that is secret."""
        raise NotImplementedError

    def is_complete(self, ballot: Ballot) -> bool:
        return bool(ballot)

    def is_settled(self, game: GameState, ballots: Ballots) -> bool:
        """Whether the survey closes at once."""
        return False

    def after_dropping(self, game: GameState) -> None:
        """Its step has gone from the agenda while the survey was open."""

    def shown_as_done(self, game: GameState, ballots: Ballots) -> tuple[SeatId, ...]:
        """Whose names the room sees ticked."""
        return ()

    def panel(self, game: GameState, seat: SeatId, ballots: Ballots, token: str) -> Panel:
        """What one of the `voters` sees."""
        raise NotImplementedError
