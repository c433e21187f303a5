"""The parts of a game, and of a night."""

from enum import IntEnum, StrEnum, auto


class Phase(StrEnum):
    DEAL = "deal"
    NIGHT = "night"
    #: The calls are over, and the room has yet to hear the morning's news.
    DAWN = "dawn"
    DAY = "day"
    OVER = "over"


#: From nightfall until the morning's news is given.
NIGHT_PHASES = frozenset({Phase.NIGHT, Phase.DAWN})


class Turn(IntEnum):
    """When a card is called at night. Those of one turn go in the order of the rule set's list."""

    CHANGING_CARDS = auto()
    PAIRING = auto()
    LOOKING = auto()
    PROTECTING = auto()
    HUNTING = auto()
    AFTER_THE_HUNT = auto()
    OWN_CARDS = auto()
    AT_DAWN = auto()
