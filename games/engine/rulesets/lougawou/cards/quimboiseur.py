from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.events import EventKind
from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.phrases import Line, Phrase, SeatId, secret
from games.engine.options import Choice, Option, pick
from games.engine.state import GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.night import attack, protect
from games.engine.steps.targets import others

from ..pelee.effects import Effect, Seats, Strength, TouchedByPelee
from ..town import ProtectionFromThePack, only_quarries, quarries


class QuimboiseurCause(Cause):
    BOTTLE = "bottle"


@dataclass
class Quimboiseur(TouchedByPelee, key="quimboiseur"):
    """He has a saving bottle, for the quarry only, and a killing bottle, each good once."""

    faction = TOWN
    town_power = True
    life_and_death_only = True
    saving: bool = True
    killing: bool = True

    @classmethod
    def calls(cls) -> list[Step]:
        return [Save(), Poison()]

    @classmethod
    def effects(cls) -> list[Effect]:
        emptied = cls.its_holder(lambda card: not card.saving)
        any_left = cls.its_holder(lambda card: card.saving or card.killing)
        return [
            Effect("saving_bottle_back", TOWN, Strength.MODERATE, emptied, _refill_bottle),
            Effect("bottle_broken", PACK, Strength.MODERATE, any_left, _break_bottle),
        ]

    def knows(self, game: GameState, seat: SeatId) -> list[Phrase]:
        bottles = {"fact.no_saving_bottle": self.saving, "fact.no_killing_bottle": self.killing}
        return [Phrase(name) for name, held in bottles.items() if not held]


def _refill_bottle(game: GameState, seats: Seats) -> Seats:
    game.card(seats[0], Quimboiseur).saving = True
    return seats


def _break_bottle(game: GameState, seats: Seats) -> Seats:
    card = game.card(seats[0], Quimboiseur)
    if card.saving:
        card.saving = False
    else:
        card.killing = False
    return seats


@dataclass(frozen=True)
class SavingBottle(ProtectionFromThePack, key="bottle"):
    """It does nothing against his other bottle."""


@dataclass(frozen=True)
class Save(Call, key="save"):
    card = Quimboiseur

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        if not game.card(holder, Quimboiseur).saving:
            return []
        return pick("save", only_quarries(game), yes_or_no=True)

    def hints(self, game: GameState, holder: SeatId) -> list[Line]:
        return [*super().hints(game, holder), secret("save.show", *quarries(game))]

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        game.card(holder, Quimboiseur).saving = False
        protect(game, SavingBottle(choice.seats[0]))
        game.log_event(EventKind.CHOICE, Phrase("night.save", by=holder, who=choice.seats))

    def closing_lines(self, game: GameState, holder: SeatId | None, choice: Choice) -> list[Line]:
        # He stays awake for his other bottle.
        return []


@dataclass(frozen=True)
class Poison(Call, key="poison"):
    card = Quimboiseur

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        if not game.card(holder, Quimboiseur).killing:
            return []
        return pick("poison", others(game, holder))

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        game.card(holder, Quimboiseur).killing = False
        attack(game, choice.seats[0], QuimboiseurCause.BOTTLE)
        game.log_event(EventKind.CHOICE, Phrase("night.poison", by=holder, who=choice.seats))
