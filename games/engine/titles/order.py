"""Where a rule set's own titles go among the shared ones."""

from collections.abc import Sequence

from . import fates, hands, hunches
from .assigning import Title


def with_shared(rare: Sequence[Title], common: Sequence[Title]) -> tuple[Title, ...]:
    """A rule set's whole list, the rarest first."""
    return (
        *rare,
        *hunches.RARE,
        *hands.RARE,
        *fates.RARE,
        *common,
        *hands.COMMON,
        *fates.COMMON,
        *fates.PLAIN,
        hands.citizen,
        *fates.FOR_ANYONE,
    )
