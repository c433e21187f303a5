"""The public moments to which the stage gives its whole screen."""

from dataclasses import dataclass, field
from enum import StrEnum

from .phrases import Phrase, SeatId


class AnnouncementKind(StrEnum):
    """Each is drawn by `templates/games/announcements/VALUE.html`."""

    NIGHTFALL = "nightfall"
    DAWN = "dawn"
    DEATH = "death"
    HARPOON = "harpoon"
    SHOT = "shot"
    MAYOR = "mayor"
    TRIAL = "trial"
    COUNTDOWN = "countdown"
    COUNT = "count"
    TIE = "tie"
    RUMBLE = "rumble"
    ERUPTION = "eruption"
    EFFECT = "effect"
    #: With no host, what the table is to do now.
    CALL = "call"
    #: Any other sentence that the room is told.
    NEWS = "news"


@dataclass(frozen=True)
class Announcement:
    """Its `kind`, `phrase` and `votes` never change, so a screen knows one that it has played."""

    kind: AnnouncementKind
    phrase: Phrase
    #: The card that is turned, if one is.
    card: str = ""
    #: Each suspect with their votes, the most first.
    votes: tuple[tuple[SeatId, int], ...] = ()
    #: Who voted against whom, where the room has not seen the hands go up.
    hands: tuple[tuple[SeatId, SeatId], ...] = field(default=(), kw_only=True)
    #: The votes that it takes, where being first is not enough.
    needed: int = 0
    #: Whether the table is still at this point, so that it stays on the stage.
    stands: bool = False
