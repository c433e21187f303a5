"""What an eruption does to the pack's attack on the following night."""

from dataclasses import dataclass

from games.engine.basics.phrases import SeatId
from games.engine.state import GameState
from games.engine.steps.night import Precedence, Protection

from ..town import ProtectionFromThePack
from .mountain import PACK_SCATTERED, UnderAsh, in_force_tonight


@dataclass(frozen=True)
class Scattering(ProtectionFromThePack, key="scattered"):
    precedence = Precedence.CALLS_THE_ATTACK_OFF


@dataclass(frozen=True)
class Ash(ProtectionFromThePack, key="ash"):
    precedence = Precedence.GIVEN_EARLIER


def protections_of(game: GameState, seat: SeatId) -> list[Protection]:
    """Those that Pelée gives that player tonight."""
    found: list[Protection] = [Scattering(seat)] if in_force_tonight(game, PACK_SCATTERED) else []
    if game.seats[seat].mark(UnderAsh) == UnderAsh(night=game.round):
        found.append(Ash(seat))
    return found
