"""What whoever opened a table with no host has done to its game. Every screen says it."""

from dataclasses import dataclass

from games.engine.basics.notes import PermanentNotes
from games.engine.basics.phrases import Phrase
from games.engine.state import GameState


@dataclass
class Notices(PermanentNotes, key="notices"):
    #: Each with its round.
    given: tuple[tuple[int, Phrase], ...] = ()


def give_notice(game: GameState, phrase: Phrase) -> None:
    """Does nothing in a game that has a host."""
    if game.settings.no_host:
        notices = game.edit_permanent(Notices)
        kept = (each for each in notices.given if each[0] >= game.round - 1 and each[1] != phrase)
        notices.given = (*kept, (game.round, phrase))


def notices(game: GameState) -> tuple[Phrase, ...]:
    """A day's stay up all night, or one given just before nightfall would be seen by nobody."""
    first = game.round - game.at_night
    return tuple(phrase for given, phrase in game.read_permanent(Notices).given if given >= first)
