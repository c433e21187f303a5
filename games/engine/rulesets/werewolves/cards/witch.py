from dataclasses import dataclass

from games.engine.basics.causes import Cause
from games.engine.basics.phrases import Line, Phrase, SeatId, secret
from games.engine.options import Choice, Option, pick
from games.engine.state import Card, GameState, Step
from games.engine.steps.calls import Call
from games.engine.steps.night import Attack, Protection, attack, attacks_on_the_living, protect
from games.engine.steps.targets import others, targets

from ..village import VILLAGERS, WerewolvesCause, log_choice


class WitchCause(Cause):
    POISONED = "poisoned"


@dataclass
class Witch(Card, key="witch"):
    """She has a cure, for the Werewolves' victim only, and a poison, each good once."""

    faction = VILLAGERS
    life_and_death_only = True
    cure: bool = True
    poison: bool = True

    @classmethod
    def calls(cls) -> list[Step]:
        return [Save(), Poison()]

    def knows(self, game: GameState, seat: SeatId) -> list[Phrase]:
        potions = {"fact.no_cure": self.cure, "fact.no_poison": self.poison}
        return [Phrase(name) for name, held in potions.items() if not held]


def devoured(game: GameState) -> list[SeatId]:
    attacks = attacks_on_the_living(game)
    return [each.target for each in attacks if each.cause == WerewolvesCause.DEVOURED]


@dataclass(frozen=True)
class Cure(Protection, key="cure"):
    def stops(self, game: GameState, attack: Attack) -> bool:
        return attack.cause == WerewolvesCause.DEVOURED

    def after_stopping(self, game: GameState, attack: Attack) -> None:
        log_choice(game, "cured", None, self.target)


@dataclass(frozen=True)
class Save(Call, key="save"):
    card = Witch

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        victims = devoured(game) if game.card(holder, Witch).cure else []
        among = targets(game, lambda seat: "" if seat in victims else "barred.not_victim")
        return pick("save", among, yes_or_no=True)

    def hints(self, game: GameState, holder: SeatId) -> list[Line]:
        return [*super().hints(game, holder), secret("save.show", *devoured(game))]

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        game.card(holder, Witch).cure = False
        protect(game, Cure(choice.seats[0]))
        log_choice(game, "save", holder, *choice.seats)

    def closing_lines(self, game: GameState, holder: SeatId | None, choice: Choice) -> list[Line]:
        # She stays awake for her other potion.
        return []


@dataclass(frozen=True)
class Poison(Call, key="poison"):
    card = Witch

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        return pick("poison", others(game, holder)) if game.card(holder, Witch).poison else []

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        game.card(holder, Witch).poison = False
        attack(game, choice.seats[0], WitchCause.POISONED)
        log_choice(game, "poison", holder, *choice.seats)
