"""What a rule set or a card keeps in a game, besides the seats.

Declare a dataclass whose every field has a default. Its base says how long it lasts.
"""

from .stored import Stored


class UndoableNotes(Stored):
    """Undo puts them back as they were."""


class NightNotes(UndoableNotes):
    """Each nightfall forgets them."""


class PermanentNotes(Stored):
    """Undo leaves them alone."""
