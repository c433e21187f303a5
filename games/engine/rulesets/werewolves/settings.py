"""What the host chooses for a game of Werewolves."""

from dataclasses import dataclass, field
from typing import cast

from games.engine.basics.settings import Settings, seconds
from games.engine.state import GameState


@dataclass(frozen=True)
class WerewolvesSettings(Settings, key="werewolves"):
    coaching: bool = True
    hidden_cards: bool = False
    dead_watch: bool = True
    day_seconds: int = field(default=300, metadata=seconds(60, 120, 180, 300, 420, 600))


def settings_of(game: GameState) -> WerewolvesSettings:
    return cast("WerewolvesSettings", game.settings)
