"""Finding the winner, and announcing them."""

from dataclasses import dataclass

from .options import Choice, Option
from .phrases import Line, Phrase, aloud, secret
from .state import Ending, Game
from .steps import Decision, Step


@dataclass(frozen=True)
class CheckWinner(Step, key="check_winner"):
    """It closes every chain of deaths, so it is on the agenda exactly while one is unsettled."""

    def run(self, game: Game) -> list[Step]:
        ending = game.rules.winner(game)
        return [] if ending is None else [Win(ending)]


@dataclass(frozen=True)
class Win(Step, key="win"):
    ending: Ending

    def run(self, game: Game) -> list[Step]:
        game.board.ending = self.ending
        del game.board.agenda[1:]
        return [End(self.ending.side)]


@dataclass(frozen=True)
class End(Decision, key="end"):
    """Only the host knows yet, and can still undo."""

    side: str

    def script(self, game: Game) -> list[Line]:
        return [secret("end.unseen"), aloud(f"ending.{self.side}"), *game.rules.last_words(game)]

    def options(self, game: Game) -> list[Option]:
        return [Option(verb="announce_end", weighty=True)]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        close(game)
        return []


def award(game: Game, ending: Ending) -> list[Step]:
    """The host calls the game before it is played out."""
    game.record("note", Phrase("awarded"))
    return [Win(ending)]


def close(game: Game) -> None:
    """Show everyone the ending. Nothing can be entered or taken back afterwards."""
    game.board.phase = "over"
    game.board.moment = ""
    game.board.agenda.clear()
    game.asides.clear()
    game.history.clear()
    game.clock.paused = False


def unsettled(game: Game) -> bool:
    """Whether deaths are still falling, or the game is won."""
    return game.board.ending is not None or CheckWinner() in game.board.agenda
