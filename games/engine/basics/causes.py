"""Why a player died."""

from enum import StrEnum


class Cause(StrEnum):
    """A rule set, or a card that kills, lists its own causes in a subclass.

    Each is worded as `death.VALUE`. Compare them with `==`, since two lists may hold one value.
    """

    @classmethod
    def from_stored(cls, value: str) -> "Cause":
        return next(cause for kind in cls.__subclasses__() for cause in kind if cause == value)


class SharedCause(Cause):
    VOTE = "vote"
    CORRECTION = "correction"
