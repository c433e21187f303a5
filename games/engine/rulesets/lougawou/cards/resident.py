from dataclasses import dataclass

from games.engine.basics.factions import TOWN

from ..town import LougawouCard


@dataclass
class Resident(LougawouCard, key="resident"):
    """No power."""

    faction = TOWN
