"""The pages that teach a table its first game, for the deck that it was dealt."""

from dataclasses import dataclass

from games import engine
from games.engine import Phase, PublicView, pelee
from games.wording import Words

CARDS_A_PAGE = 5
HOUSE_RULES_A_PAGE = 4


@dataclass(frozen=True)
class BriefingPage:
    """`topic` names its wording. A page that lists `cards` or `house_rules` has no other words."""

    topic: str
    cards: tuple[tuple[str, int], ...] = ()
    house_rules: tuple[str, ...] = ()


def briefing_of(game: PublicView) -> tuple[BriefingPage, ...]:
    """Empty from the first night on, and for a rule set that has no briefing."""
    if game.phase != Phase.DEAL or not Words(game.rules).has("briefing.goal"):
        return ()
    pages = [BriefingPage("goal"), BriefingPage("night"), BriefingPage("day")]
    factions: dict[str, list[tuple[str, int]]] = {}
    for card, count in game.deck:
        if kind := engine.RULE_SETS[game.rules].cards.get(card):
            factions.setdefault(kind.faction, []).append((card, count))
    for faction, cards in factions.items():
        pages += [
            BriefingPage(faction, tuple(cards[start : start + CARDS_A_PAGE]))
            for start in range(0, len(cards), CARDS_A_PAGE)
        ]
    # An own card's rule may be as long as a whole page of the others'.
    pages += [BriefingPage(text.faction, ((text.card, 1),)) for text in game.own_cards]
    if any(isinstance(panel, pelee.GaugePanel) for panel in game.panels):
        pages.append(BriefingPage("pelee"))
    pages += [
        BriefingPage("house", house_rules=game.house_rules[start : start + HOUSE_RULES_A_PAGE])
        for start in range(0, len(game.house_rules), HOUSE_RULES_A_PAGE)
    ]
    return tuple(pages)
