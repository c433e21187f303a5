from dataclasses import dataclass

from games.engine.basics.phases import Turn
from games.engine.basics.phrases import SeatId
from games.engine.options import Choice, Option
from games.engine.state import GameState, Step
from games.engine.steps.calls import HuntingCall
from games.engine.steps.night import attack
from games.engine.steps.pointing import hunt_options, most_pointed
from games.engine.steps.targets import targets

from ..village import PackCard, WerewolvesCause, log_choice


@dataclass
class Werewolf(PackCard, key="werewolf"):
    """The Werewolves know one another, and devour one player every night."""

    turn = Turn.HUNTING

    @classmethod
    def calls(cls) -> list[Step]:
        return [Devour()]


@dataclass(frozen=True)
class Devour(HuntingCall, key="devour"):
    def is_called(self, game: GameState) -> bool:
        cards = map(game.rules.card, set(game.deck))
        expected = any(issubclass(card, PackCard) and game.face_down(card) for card in cards)
        return expected and self.hunters(game) != game.living()

    def hunters(self, game: GameState) -> list[SeatId]:
        return [seat for seat in game.living() if isinstance(game.seats[seat].card, PackCard)]

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        pack = self.hunters(game)
        return hunt_options(pack, targets(game, lambda seat: "barred.pack" if seat in pack else ""))

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        prey = most_pointed(game, choice)[0]
        attack(game, prey, WerewolvesCause.DEVOURED)
        log_choice(game, "prey", None, prey)
