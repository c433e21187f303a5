"""The pack: who knows whom."""

from dataclasses import dataclass

from games.engine.basics.factions import PACK
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.state import GameState

from .pelee.mountain import Mountain
from .town import LougawouCard


@dataclass
class PackCard(LougawouCard):
    """`joins` is the round from whose nightfall its holder and the pack know one another."""

    faction = PACK
    joins: int = 0

    def knows(self, game: GameState, seat: SeatId) -> list[Phrase]:
        if self.joins > game.round:
            return [Phrase("fact.pack_tonight")]
        others = self.allies(game, seat)
        facts = [Phrase("fact.pack", who=others) if others else Phrase("fact.pack_alone")]
        if sight := game.read_undoable(Mountain).sight:
            facts.append(Phrase("fact.pack_sight", who=(sight[0],), card=sight[1]))
        return facts

    def allies(self, game: GameState, seat: SeatId) -> tuple[SeatId, ...]:
        if self.joins > game.round:
            return ()
        return tuple(member for member in members(game) if member != seat)


def members(game: GameState) -> list[SeatId]:
    """The living of the pack who know one another, and so hunt."""
    return [seat for seat in game.living(PACK) if game.card(seat, PackCard).joins <= game.round]
