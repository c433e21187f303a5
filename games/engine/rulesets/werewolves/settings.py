"""What the host chooses for a game of Werewolves."""

from dataclasses import dataclass, field
from typing import cast

from games.engine.basics.settings import HOUSE_RULE, Settings, seconds
from games.engine.state import GameState


@dataclass(frozen=True)
class WerewolvesSettings(Settings, key="werewolves"):
    coaching: bool = True
    # Here it is no house rule, but the game as written.
    dead_watch: bool = True
    day_seconds: int = field(default=300, metadata=seconds(60, 120, 180, 300, 420, 600))
    pointing_vote: bool = field(default=False, metadata=HOUSE_RULE)


def settings_of(game: GameState) -> WerewolvesSettings:
    return cast("WerewolvesSettings", game.settings)
