"""What the engine has to say, as keys and values. `games.wording` makes the sentences."""

from dataclasses import dataclass, field

from .stored import Stored, stored_as

SeatId = int


@dataclass(frozen=True)
class Phrase(Stored, key="phrase"):
    """A sentence, as its key and the values for its blanks. `term` names one that it quotes."""

    name: str = field(metadata=stored_as("name"))
    by: SeatId | None = field(default=None, metadata=stored_as("by"))
    who: tuple[SeatId, ...] = field(default=(), metadata=stored_as("who"))
    card: str = field(default="", metadata=stored_as("card"))
    number: int | None = field(default=None, metadata=stored_as("number"))
    term: str = field(default="", metadata=stored_as("term"))

    @property
    def faction(self) -> str:
        """The one that its term names, if it names one."""
        return self.term.removeprefix("faction.") if self.term.startswith("faction.") else ""


@dataclass(frozen=True)
class Line(Stored, key="line"):
    """A line of the host's script: said aloud, or for the host's eyes only.

    `coaching` marks advice for a new host or a new table, which the game can do without.
    """

    phrase: Phrase
    secret: bool = False
    coaching: bool = False


def aloud(name: str, *who: SeatId, card: str = "", number: int | None = None) -> Line:
    return Line(Phrase(name, who=who, card=card, number=number))


def secret(name: str, *who: SeatId, card: str = "", number: int | None = None) -> Line:
    return Line(Phrase(name, who=who, card=card, number=number), secret=True)


class Refused(Exception):
    """A command that cannot be played now. It changed nothing, and `reason` says why."""

    def __init__(self, reason: Phrase | str) -> None:
        self.reason = Phrase(reason) if isinstance(reason, str) else reason
        super().__init__(self.reason)
