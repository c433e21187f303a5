"""What the host chooses for a game of Lougawou."""

from dataclasses import dataclass, field
from typing import cast

from games.engine.basics.settings import HOUSE_RULE, Settings, WrongSetting, seconds
from games.engine.state import GameState

#: The choices that a question offers.
CHOICES = 4


@dataclass(frozen=True)
class LougawouSettings(Settings, key="lougawou"):
    debate_seconds: int = field(default=180, metadata=seconds(60, 120, 180, 240, 300, 420, 600))
    pelee: bool = True
    quiz_seconds: int = field(default=20, metadata=seconds(20, 30, 45, 60))
    protect_self: bool = field(default=False, metadata=HOUSE_RULE)
    faction_look: bool = field(default=False, metadata=HOUSE_RULE)
    tie_spares: bool = field(default=False, metadata=HOUSE_RULE)
    mayor_heir: bool = field(default=False, metadata=HOUSE_RULE)
    #: Each question's key and the index of its right choice, in the order of asking.
    questions: tuple[tuple[str, int], ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        try:
            questions = tuple((key, range(CHOICES).index(right)) for key, right in self.questions)
        except (TypeError, ValueError):
            raise WrongSetting("questions", self.questions) from None
        object.__setattr__(self, "questions", questions)


def settings_of(game: GameState) -> LougawouSettings:
    return cast("LougawouSettings", game.settings)
