"""A regular's sums, laid out for their page."""

from dataclasses import dataclass

from games import engine
from games.wording import Words

from .sums import Sums


@dataclass(frozen=True)
class FactionRecord:
    faction: str
    games: int
    wins: int


@dataclass(frozen=True)
class Career:
    """What they have played under one rule set, the most frequent first."""

    words: Words
    factions: list[FactionRecord]
    #: Each card that they were dealt or ended with, and in how many games.
    cards: list[tuple[str, int]]


def careers_of(sums: Sums) -> list[Career]:
    """One for each rule set that they have played."""
    found = []
    for rules in engine.RULE_SETS:
        wins = dict(_under(rules, sums.faction_wins))
        factions = [
            FactionRecord(faction, games, wins.get(faction, 0))
            for faction, games in _under(rules, sums.factions)
        ]
        if factions:
            found.append(Career(Words(rules), factions, _under(rules, sums.cards)))
    return found


def _under(rules: str, counts: dict[str, int]) -> list[tuple[str, int]]:
    prefix = f"{rules}/"
    own = [(key.removeprefix(prefix), n) for key, n in counts.items() if key.startswith(prefix)]
    return sorted(own, key=lambda each: (-each[1], each[0]))
