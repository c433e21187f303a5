"""Who has won."""

from games.engine.basics.factions import ALONE, NOBODY, PACK, TOWN, Ending
from games.engine.state import GameState

from .cards.tanbouye import InTrance, Tanbouye


def winner(game: GameState) -> Ending | None:
    """The first of the four endings that holds."""
    living, pack = game.living(), game.living(PACK)
    if not living:
        return Ending(NOBODY)
    drummer = game.holder(Tanbouye)
    if drummer is not None and set(living) <= {drummer, *game.marked(InTrance)}:
        return Ending(ALONE, frozenset({drummer}))
    if not pack:
        return Ending(TOWN, game.team(TOWN))
    if pack == living:
        return Ending(PACK, game.team(PACK))
    return None
