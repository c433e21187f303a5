from dataclasses import dataclass

from games.engine.basics.causes import Cause, SharedCause
from games.engine.basics.notes import NightNotes
from games.engine.basics.phases import Turn
from games.engine.basics.phrases import Line, SeatId, secret
from games.engine.options import Choice, Option, pick
from games.engine.state import Card, GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.night import Attack
from games.engine.steps.targets import targets

from ..deaths import break_hearts, resolve_attack
from ..village import VILLAGERS, WerewolvesCause, log_choice

FORGIVE = Option(verb="forgive")
#: These give him no revenge, even at night.
BY_THE_HOST = (WerewolvesCause.ELIMINATED, SharedCause.CORRECTION)


class OldManCause(Cause):
    REVENGE = "revenge"


@dataclass
class OldMan(Card, key="old_man"):
    """Killed at night, he may kill someone in revenge."""

    faction = VILLAGERS
    turn = Turn.AT_DAWN

    @classmethod
    def calls(cls) -> list[Step]:
        return [Revenge()]


@dataclass
class Vengeance(NightNotes, key="vengeance"):
    taken: bool = False


def avenger(game: GameState) -> SeatId | None:
    """The Old Man, if tonight has killed him and his revenge is still to be taken."""
    for number, seat in enumerate(game.seats):
        if isinstance(seat.card, OldMan) and seat.death and not seat.death.told:
            forfeit = seat.left or seat.death.cause in BY_THE_HOST
            return None if forfeit or game.read_undoable(Vengeance).taken else number
    return None


@dataclass(frozen=True)
class Revenge(Call, key="revenge"):
    """He is called on the night of his death.

    With hidden cards he is called every night, or the call would name a dead player's card.
    """

    card = OldMan
    optional = False

    def is_called(self, game: GameState) -> bool:
        decoy = game.settings.hidden_cards and super().is_called(game)
        return bool(game.living()) and (decoy or avenger(game) is not None)

    def who_wakes(self, game: GameState) -> SeatId | None:
        return avenger(game)

    def hints(self, game: GameState, holder: SeatId) -> list[Line]:
        return [secret("call.touch", holder)]

    def script(self, game: GameState) -> list[Line]:
        call, *hints = super().script(game)
        walk = [secret("call.touch_nobody")] if avenger(game) is None else []
        return [call, *walk, *hints]

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        return [*pick("revenge", targets(game)), FORGIVE]

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        game.edit_undoable(Vengeance).taken = True
        log_choice(game, choice.verb, holder, *choice.seats)
        for seat in choice.seats:
            resolve_attack(game, Attack(seat, OldManCause.REVENGE))
        break_hearts(game)
