"""What whoever opened a table with no host has done to its game. Every screen says it."""

from dataclasses import dataclass
from enum import StrEnum

from games.engine.basics.notes import PermanentNotes
from games.engine.basics.phrases import Phrase
from games.engine.state import GameState


class Notice(StrEnum):
    MINUTE = "notice.minute"
    LEAVING = "notice.leaving"
    MOVED = "notice.moved"
    REDEALT = "notice.redealt"
    #: The opener has gone home, and another player has the controls.
    NEW_OPENER = "notice.new_opener"


@dataclass
class Notices(PermanentNotes, key="notices"):
    #: Each with its round.
    given: tuple[tuple[int, Phrase], ...] = ()


def give_notice(game: GameState, phrase: Phrase) -> None:
    """Does nothing where there is a host. Only a minute, which the clock shows, is said once."""
    notice = (game.round, phrase)
    given = game.read_permanent(Notices).given
    if game.settings.no_host and not (phrase.name == Notice.MINUTE and notice in given):
        kept = (each for each in given if each[0] >= game.round - 1)
        game.edit_permanent(Notices).given = (*kept, notice)


def notices(game: GameState) -> tuple[Phrase, ...]:
    """The latest first. A day's stay all night, or one given at dusk would be seen by nobody."""
    first = game.round - game.at_night
    given = reversed(game.read_permanent(Notices).given)
    return tuple(phrase for when, phrase in given if when >= first)
