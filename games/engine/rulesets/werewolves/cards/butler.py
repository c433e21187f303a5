from dataclasses import dataclass

from games.engine.basics.phrases import SeatId
from games.engine.options import Choice, Option
from games.engine.state import Card, GameState, Step
from games.engine.steps.calls import Call

from ..village import VILLAGERS, Kennel, log_choice

KEEP_IN = Option(verb="keep_in")
RELEASE = Option(verb="release")


@dataclass
class Butler(Card, key="butler"):
    """Chooses every night whether to let the Dog out. Once he is gone, it is out for good."""

    faction = VILLAGERS
    life_and_death_only = True

    @classmethod
    def calls(cls) -> list[Step]:
        return [Door()]

    def at_nightfall(self, game: GameState) -> None:
        game.edit_undoable(Kennel).shut = True


@dataclass(frozen=True)
class Door(Call, key="door"):
    card = Butler
    # Keeping the Dog in is his "no choice".
    optional = False

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        return [KEEP_IN, RELEASE]

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        game.edit_undoable(Kennel).shut = choice.verb == KEEP_IN.verb
        log_choice(game, choice.verb, holder)
