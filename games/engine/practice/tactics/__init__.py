"""How practice players play each rule set."""

from games.engine.rulesets.lougawou.rules import LougawouRules
from games.engine.rulesets.werewolves.rules import WerewolvesRules

from .common import Tactics
from .lougawou import LougawouTactics
from .werewolves import WerewolvesTactics

TACTICS: dict[str, Tactics] = {
    LougawouRules.key: LougawouTactics(),
    WerewolvesRules.key: WerewolvesTactics(),
}
