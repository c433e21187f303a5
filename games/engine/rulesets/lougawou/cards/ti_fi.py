from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.factions import TOWN
from games.engine.basics.notes import NightNotes
from games.engine.basics.phrases import Line, Phrase
from games.engine.options import Choice, Option
from games.engine.state import Decision, GameState, Step

from ..town import LougawouCard, has_power


@dataclass
class TiFi(LougawouCard, key="ti_fi"):
    """She may peek during the pack's turn, and has no step of her own."""

    faction = TOWN
    town_power = True

    @classmethod
    def is_named_at_night(cls) -> bool:
        return True


@dataclass
class Peeking(NightNotes, key="peeking"):
    caught: bool = False


def may_peek(game: GameState) -> bool:
    """Whether the table thinks that she may."""
    return game.face_down(TiFi) and has_power(game, TiFi)


@dataclass(frozen=True)
class Caught(Decision, key="caught"):
    """Logs, for the story, that the pack saw her. It still chooses its quarry freely."""

    @staticmethod
    def possible(game: GameState) -> bool:
        return (
            may_peek(game)
            and game.holder(TiFi) is not None
            and not game.read_undoable(Peeking).caught
        )

    def script(self, game: GameState) -> list[Line]:
        return []

    def options(self, game: GameState) -> list[Option]:
        return [Option(verb="caught")]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        game.edit_undoable(Peeking).caught = True
        game.log_event(EventKind.CHOICE, Phrase("night.caught", by=game.holder(TiFi)))
        return []
