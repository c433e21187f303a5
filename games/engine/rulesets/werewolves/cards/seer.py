from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.phases import Turn
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud
from games.engine.options import Choice, Option, pick
from games.engine.state import Card, GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.targets import others

from ..village import VILLAGERS


@dataclass
class Seer(Card, key="seer"):
    """Every night she learns one other player's card."""

    faction = VILLAGERS
    turn = Turn.LOOKING

    @classmethod
    def calls(cls) -> list[Step]:
        return [Look()]


def _vision(game: GameState, seer: SeatId | None, seat: SeatId) -> Phrase:
    return Phrase("night.look", seer, (seat,), game.seats[seat].card.key, number=game.round)


@dataclass(frozen=True)
class Look(Call, key="look"):
    card = Seer
    closing_waits = True

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        return pick("look", others(game, holder))

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        game.log_event(EventKind.CHOICE, _vision(game, holder, *choice.seats), known_to=(holder,))

    def closing_lines(self, game: GameState, holder: SeatId | None, choice: Choice) -> list[Line]:
        visions = [Line(_vision(game, holder, seat), secret=True) for seat in choice.seats]
        see = aloud("call.watch_me" if game.without_phones else "look.see")
        return [see, *visions, aloud("look.after")]
