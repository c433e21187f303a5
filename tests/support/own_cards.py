"""Writing a host's own card at an `Evening`."""

SPY = {
    "name": "Spy",
    "faction": "town",
    "rule": "Every night, learn whether two players are of one faction.",
    "emblem": "key",
    "called": "every_night",
    "line": "Spy, wake up, and point to two players.",
    "points": 2,
}


def write_card(evening, path="write-card", **fields):
    """From the lobby, so that it goes into the deck."""
    return evening.host.post(evening.console + path, **SPY | fields)
