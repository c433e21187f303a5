"""A player leaves: no card is shown and nothing is set off."""

from .ending import CheckWinner, unsettled
from .phrases import Phrase, Refused, SeatId
from .state import Game
from .steps import losing_voters


def check_can_leave(game: Game, seat: SeatId) -> None:
    game.check_seat(seat)
    if game.seats[seat].left:
        raise Refused(Phrase("refused.already_left", who=(seat,)))


def leave(game: Game, seat: SeatId) -> None:
    was_alive = game.seats[seat].alive
    with losing_voters(game):
        game.seats[seat].left = True
        # That a dead player has gone is nobody's news, and would tell who still answers at night.
        game.record("note", Phrase("left", who=(seat,)), public=was_alive)
        game.rules.on_leaving(game, seat)
        if was_alive and not game.at_night and not unsettled(game):
            game.board.agenda.insert(0, CheckWinner())
