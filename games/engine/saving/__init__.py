"""The saved form of a game."""

import json

from games.engine.basics.stored import decode, dumps, owner_of
from games.engine.rulesets import RULE_SETS
from games.engine.state import GameState, RuleSet

from . import format_1

#: Raise it, with an upgrade here and a migration, when a stored key or default changes.
FORMAT = 2
#: What turns each earlier format into the next.
UPGRADES = {1: format_1.upgrade}


class NewerFormatError(Exception):
    """The game was saved by a later release."""


def save(game: GameState) -> str:
    """The whole game as text, with every secret."""
    return f"{FORMAT}:{dumps(game)}"


def load(text: str) -> GameState:
    """The game that this release or an earlier one saved. Raises `NewerFormatError` otherwise."""
    version, _, body = text.partition(":")
    if int(version) > FORMAT:
        raise NewerFormatError(f"saved in format {version}; this release reads up to {FORMAT}")
    data = json.loads(body)
    rules = RULE_SETS[data["rules"]["$"].removeprefix(RuleSet.family)]
    for earlier in range(int(version), FORMAT):
        UPGRADES[earlier](data, rules)
    game: GameState = decode(data, owner_of(type(rules)))
    return game
