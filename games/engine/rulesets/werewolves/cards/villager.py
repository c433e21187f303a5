from dataclasses import dataclass

from ..village import VillageCard


@dataclass
class Villager(VillageCard, key="villager"):
    """No power."""
