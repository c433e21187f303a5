"""The games that this process has just saved, so that the next command need not parse them."""

from collections import OrderedDict
from contextlib import suppress

from . import engine
from .engine.state import Game

#: Enough for 200 tables in play. A game that is left unfinished is pushed out in the end.
MOST_GAMES = 256

_games: OrderedDict[int, tuple[str, Game]] = OrderedDict()


def take(game_id: int, state: str) -> Game:
    """The game whose saved form is `state`. It is the caller's alone, to change or to spoil."""
    saved, game = _games.pop(game_id, ("", None))
    return game if game and saved == state else engine.load(state)


def put_back(game_id: int, state: str, game: Game) -> None:
    """Only once nothing reads or changes it any more."""
    _games[game_id] = state, game
    if len(_games) > MOST_GAMES:
        with suppress(KeyError):
            _games.popitem(last=False)
