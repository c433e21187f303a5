"""The slides that the host steps through after a game."""

from games.engine import pelee
from games.history.chronicle import Chronicle


def slides_of(chronicle: Chronicle) -> tuple[str, ...]:
    replay = ["pelee"] if chronicle.records_of_kind(pelee.PeleeRecord) else []
    return ("winners", "cards", *replay, "story", "titles")
