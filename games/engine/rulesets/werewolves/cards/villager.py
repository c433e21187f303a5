from dataclasses import dataclass

from games.engine.state import Card

from ..village import VILLAGERS


@dataclass
class Villager(Card, key="villager"):
    """No power."""

    faction = VILLAGERS
