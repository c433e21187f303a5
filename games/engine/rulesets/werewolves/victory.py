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
    """A player of neither team keeps nobody from winning, and alone wins nothing by living."""
    living = game.living()
    factions = {game.seats[seat].card.faction for seat in living}
    if len(factions) > 1 and living == living_lovers(game):
        return Ending(LOVERS, frozenset(living))
    teams = factions & {VILLAGERS, WEREWOLVES}
    if len(teams) > 1:
        return None
    return for_team(game, *teams) if teams else Ending(NOBODY)
