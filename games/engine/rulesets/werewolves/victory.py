"""Who has won."""

from games.engine.basics.factions import NOBODY, Ending
from games.engine.basics.phrases import SeatId
from games.engine.state import GameState

from .village import LOVERS, VILLAGERS, WEREWOLVES, Lover


def living_lovers(game: GameState) -> list[SeatId]:
    """Both of them, or neither."""
    couple = game.marked(Lover)
    return couple if all(game.seats[seat].alive for seat in couple) else []


def for_team(game: GameState, team: str) -> Ending:
    return Ending(team, game.team(team).union(living_lovers(game)))


def winner(game: GameState) -> Ending | None:
    living = game.living()
    if not living:
        return Ending(NOBODY)
    for team in (VILLAGERS, WEREWOLVES):
        if game.living(team) == living:
            return for_team(game, team)
    return Ending(LOVERS, frozenset(living)) if living == living_lovers(game) else None
