"""Finding the winner, and announcing them."""

from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.factions import Ending
from games.engine.basics.phases import Phase
from games.engine.basics.phrases import Line, Phrase, aloud, secret
from games.engine.options import Choice, Option
from games.engine.state import Decision, GameState, Step


@dataclass(frozen=True)
class CheckWinner(Step, key="check_winner"):
    """Ends the game if a side has won. Put it on the agenda after every chain of deaths."""

    def run(self, game: GameState) -> list[Step]:
        ending = game.rules.winner(game)
        return [] if ending is None else [Win(ending)]


@dataclass(frozen=True)
class Win(Step, key="win"):
    """Fixes the ending, and drops every step that was still to come."""

    ending: Ending

    def run(self, game: GameState) -> list[Step]:
        game.board.ending = self.ending
        del game.board.agenda[1:]
        return [End(self.ending.side)]


@dataclass(frozen=True)
class End(Decision, key="end"):
    """Waits for the host to announce the ending. Until then it is secret, and can be undone."""

    side: str

    def script(self, game: GameState) -> list[Line]:
        return [secret("end.unseen"), aloud(f"ending.{self.side}"), *game.rules.last_words(game)]

    def options(self, game: GameState) -> list[Option]:
        return [Option(verb="announce_end", weighty=True)]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        close(game)
        return []


def call_game(game: GameState, ending: Ending) -> list[Step]:
    """The steps that end the game, by the host's decision, before it is played out."""
    game.log_event(EventKind.OTHER, Phrase("awarded"))
    return [Win(ending)]


def close(game: GameState) -> None:
    """Show everyone the ending. Nothing can be entered or taken back afterwards."""
    game.board.phase = Phase.OVER
    game.board.moment = ""
    game.board.agenda.clear()
    game.asides.clear()
    game.undo_points.clear()
    game.clock.paused = False


def unsettled(game: GameState) -> bool:
    """Whether deaths are still falling, or the game is won."""
    return game.board.ending is not None or CheckWinner() in game.board.agenda
