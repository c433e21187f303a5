from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.phases import Turn
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud
from games.engine.options import Choice, Option, pick
from games.engine.state import GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.targets import others

from ..pelee.effects import Effect, Strength, TouchedByPelee
from ..pelee.mountain import in_force_tonight
from ..settings import settings_of

DOUBLE_LOOK = "double_look"
CLOUDED_LOOK = "clouded_look"


@dataclass
class ManmanDlo(TouchedByPelee, key="manman_dlo"):
    """Every night she learns one player's card. What she saw stays with her, not with the card."""

    faction = TOWN
    town_power = True
    turn = Turn.LOOKING

    @classmethod
    def calls(cls) -> list[Step]:
        return [Look()]

    @classmethod
    def effects(cls) -> list[Effect]:
        return [
            Effect(DOUBLE_LOOK, TOWN, Strength.WEAK, cls.its_holder()),
            Effect(CLOUDED_LOOK, PACK, Strength.WEAK, cls.its_holder()),
        ]


@dataclass(frozen=True)
class Look(Call, key="look"):
    card = ManmanDlo
    closing_waits = True

    def script(self, game: GameState) -> list[Line]:
        call, *hints = super().script(game)
        return [call, *([aloud("look.two")] if in_force_tonight(game, DOUBLE_LOOK) else []), *hints]

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        return pick("look", others(game, holder), 2 if in_force_tonight(game, DOUBLE_LOOK) else 1)

    def sight(self, game: GameState, seat: SeatId) -> Phrase:
        if in_force_tonight(game, CLOUDED_LOOK):
            return Phrase("night.look_clouded", self.who_wakes(game), (seat,), number=game.round)
        looker, card = self.who_wakes(game), game.seats[seat].card
        if settings_of(game).faction_look:
            faction = f"faction.{card.faction}"
            return Phrase("night.look_faction", looker, (seat,), number=game.round, term=faction)
        return Phrase("night.look", looker, (seat,), card.key, number=game.round)

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        for seat in choice.seats:
            game.log_event(EventKind.CHOICE, self.sight(game, seat), known_to=(holder,))

    def closing_lines(self, game: GameState, holder: SeatId | None, choice: Choice) -> list[Line]:
        sights = [Line(self.sight(game, seat), secret=True) for seat in choice.seats]
        see = aloud("call.watch_me" if game.without_phones else "look.see")
        return [see, *sights, aloud("look.after")]
