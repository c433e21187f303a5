from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.phases import Turn
from games.engine.basics.phrases import Line, Phrase, SeatId, secret
from games.engine.options import Choice, Option
from games.engine.state import Card, GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.night import attack
from games.engine.steps.pointing import hunt_options, most_pointed
from games.engine.steps.targets import targets

from ..village import WEREWOLVES, log_choice


class WerewolfCause(Cause):
    DEVOURED = "devoured"


@dataclass
class Werewolf(Card, key="werewolf"):
    """The Werewolves know one another, and devour one player every night."""

    faction = WEREWOLVES
    turn = Turn.HUNTING

    @classmethod
    def calls(cls) -> list[Step]:
        return [Devour()]

    def knows(self, game: GameState, seat: SeatId) -> list[Phrase]:
        others = self.allies(game, seat)
        return [Phrase("fact.pack", who=others) if others else Phrase("fact.pack_alone")]

    def allies(self, game: GameState, seat: SeatId) -> tuple[SeatId, ...]:
        # The dead stay on the list, or it would tell of a death before the host does.
        return tuple(n for n, card in enumerate(game.dealt) if card == self.key and n != seat)


def _awake(game: GameState) -> list[SeatId]:
    return [seat for seat in game.living() if isinstance(game.seats[seat].card, Werewolf)]


@dataclass(frozen=True)
class Devour(Call, key="devour"):
    card = Werewolf
    optional = False

    def is_called(self, game: GameState) -> bool:
        return super().is_called(game) and _awake(game) != game.living()

    def hints(self, game: GameState, holder: SeatId) -> list[Line]:
        return [secret("call.wakes", *_awake(game))]

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        pack = _awake(game)
        return hunt_options(pack, targets(game, lambda seat: "barred.pack" if seat in pack else ""))

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        prey = most_pointed(game, choice)[0]
        attack(game, prey, WerewolfCause.DEVOURED)
        log_choice(game, "prey", None, prey)
