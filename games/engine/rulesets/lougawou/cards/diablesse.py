from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud
from games.engine.options import Choice, Option, pick
from games.engine.state import GameState, Step
from games.engine.steps.calls import Call, touch
from games.engine.steps.night import Attack, Precedence, protect

from ..events import LougawouEvent
from ..pack import PackCard
from ..pelee.effects import Effect, Seats, Strength, TouchedByPelee
from ..town import ProtectionFromThePack, only_quarries
from .lougawou import Lougawou


@dataclass
class Diablesse(PackCard, TouchedByPelee, key="diablesse"):
    """Once in a game she may transform the quarry into a Lougawou instead of killing it."""

    life_and_death_only = True
    transformation: bool = True

    @classmethod
    def calls(cls) -> list[Step]:
        return [Transform()]

    @classmethod
    def effects(cls) -> list[Effect]:
        unspent = cls.its_holder(lambda card: card.transformation)
        spent = cls.its_holder(lambda card: not card.transformation)
        return [
            Effect("diablesse_bound", TOWN, Strength.MODERATE, unspent, _bind),
            Effect("diablesse_unbound", PACK, Strength.STRONG, spent, _unbind),
        ]

    def knows(self, game: GameState, seat: SeatId) -> list[Phrase]:
        spent = [] if self.transformation else [Phrase("fact.no_transformation")]
        return super().knows(game, seat) + spent


def _bind(game: GameState, seats: Seats) -> Seats:
    game.card(seats[0], Diablesse).transformation = False
    return seats


def _unbind(game: GameState, seats: Seats) -> Seats:
    game.card(seats[0], Diablesse).transformation = True
    return seats


@dataclass(frozen=True)
class Transformation(ProtectionFromThePack, key="transformation"):
    precedence = Precedence.REPLACES_THE_ATTACK

    def after_stopping(self, game: GameState, attack: Attack) -> None:
        seat = self.target
        made = Lougawou(joins=game.round + 1, made_of=game.seats[seat].card, made_for=seat)
        game.give(seat, made, LougawouEvent.CARD_TRANSFORMED)


@dataclass(frozen=True)
class Transform(Call, key="transform"):
    card = Diablesse

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        if not game.card(holder, Diablesse).transformation:
            return []
        return pick("transform", only_quarries(game), yes_or_no=True)

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        game.card(holder, Diablesse).transformation = False
        protect(game, Transformation(choice.seats[0]))
        game.log_event(EventKind.CHOICE, Phrase("night.transform", by=holder, who=choice.seats))

    def closing_lines(self, game: GameState, holder: SeatId | None, choice: Choice) -> list[Line]:
        return [aloud("transform.after"), touch(choice.seats)]
