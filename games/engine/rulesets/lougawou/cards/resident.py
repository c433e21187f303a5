from dataclasses import dataclass

from ..town import TownCard


@dataclass
class Resident(TownCard, key="resident"):
    """No power."""
