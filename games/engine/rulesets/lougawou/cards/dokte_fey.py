from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.phases import Turn
from games.engine.basics.phrases import Phrase, SeatId
from games.engine.options import Choice, Option, pick
from games.engine.state import GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.night import Attack, protect
from games.engine.steps.targets import targets

from ..pelee.effects import Effect, Strength, TouchedByPelee
from ..pelee.mountain import in_force_tonight
from ..settings import settings_of
from ..town import ProtectionFromThePack

WITHERED_LEAVES = "withered_leaves"


@dataclass
class DokteFey(TouchedByPelee, key="dokte_fey"):
    """Protects one player from the pack, never the same two nights running."""

    faction = TOWN
    town_power = True
    life_and_death_only = True
    turn = Turn.PROTECTING
    #: The round of his latest protection, and whom it was for.
    last: tuple[int, SeatId] | None = None

    @classmethod
    def calls(cls) -> list[Step]:
        return [Protect()]

    @classmethod
    def effects(cls) -> list[Effect]:
        return [Effect(WITHERED_LEAVES, PACK, Strength.WEAK, cls.its_holder())]


@dataclass(frozen=True)
class Leaves(ProtectionFromThePack, key="leaves"):
    def stops(self, game: GameState, attack: Attack) -> bool:
        return super().stops(game, attack) and not in_force_tonight(game, WITHERED_LEAVES)


@dataclass(frozen=True)
class Protect(Call, key="protect"):
    card = DokteFey

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        last = game.card(holder, DokteFey).last

        def bar(seat: SeatId) -> str:
            if seat == holder and not settings_of(game).protect_self:
                return "barred.self"
            return "barred.last_night" if last == (game.round - 1, seat) else ""

        return pick("protect", targets(game, bar))

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        game.card(holder, DokteFey).last = (game.round, choice.seats[0])
        protect(game, Leaves(choice.seats[0]))
        game.log_event(EventKind.CHOICE, Phrase("night.protect", by=holder, who=choice.seats))
