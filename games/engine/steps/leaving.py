"""A player leaves: no card is shown and nothing is set off."""

from games.engine.basics.events import LEFT, EventKind
from games.engine.basics.phrases import Phrase, Refused, SeatId
from games.engine.state import GameState

from .ending import CheckWinner, unsettled
from .votes import losing_voters


def check_can_leave(game: GameState, seat: SeatId) -> None:
    """Raise `Refused` unless that seat exists and its player is still there."""
    game.check_seat(seat)
    if game.seats[seat].left:
        raise Refused(Phrase("refused.already_left", who=(seat,)))


def leave(game: GameState, seat: SeatId) -> None:
    """Take the player out, then run the agenda. By day, that may end the game."""
    was_alive = game.seats[seat].alive
    with losing_voters(game):
        game.seats[seat].left = True
        # That a dead player has gone is nobody's news, and would tell who still answers at night.
        game.log_event(EventKind.OTHER, Phrase(LEFT, who=(seat,)), public=was_alive)
        game.rules.on_leaving(game, seat)
        if was_alive and not game.at_night and not unsettled(game):
            game.board.agenda.insert(0, CheckWinner())
