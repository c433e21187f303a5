"""The rule sets, one in each folder. The code that they share names none of them."""

from games.engine.state import RuleSet

from .lougawou.rules import LougawouRules
from .werewolves.rules import WerewolvesRules

RULE_SETS: dict[str, RuleSet] = {rules.key: rules for rules in (LougawouRules(), WerewolvesRules())}
DEFAULT_RULES = LougawouRules.key
