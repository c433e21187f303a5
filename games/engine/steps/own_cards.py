"""A host's own cards. They are dealt and called, and the host applies what they do."""

from dataclasses import dataclass
from types import MappingProxyType
from typing import ClassVar

from games.engine.basics.events import EventKind
from games.engine.basics.own_cards import OWN_KEYS, Called, OwnCardText
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud, secret
from games.engine.options import Choice, Option, pick
from games.engine.state import Card, GameState, Step

from .calls import Call
from .targets import targets


@dataclass
class OwnCard(Card):
    @classmethod
    def is_named_at_night(cls) -> bool:
        return True


def own_card_classes(**bases: type[Card]) -> MappingProxyType[str, type[Card]]:
    """A rule set's `own_cards`. Each is a plain card of its faction, which `bases` gives."""
    return MappingProxyType(
        {
            key: type(key, (OwnCard, base), {"__module__": base.__module__}, key=key)
            for key, (faction, _) in OWN_KEYS.items()
            for base in [bases[faction]]
        }
    )


def own_calls(game: GameState) -> list[Step]:
    slots = {text.slot for text in game.settings.own_cards}
    return [call() for call in OwnCall.__subclasses__() if call.slot in slots]


@dataclass(frozen=True)
class OwnCall(Call):
    """Each slot has a step of its own, since the console tells calls apart by their keys."""

    slot: ClassVar[int]

    def text(self, game: GameState) -> OwnCardText:
        return next(text for text in game.settings.own_cards if text.slot == self.slot)

    def is_called(self, game: GameState) -> bool:
        text = self.text(game)
        due = text.called == Called.EVERY_NIGHT or (text.called, game.round) == (
            Called.FIRST_NIGHT,
            1,
        )
        return due and game.face_down(game.rules.card(text.card))

    def who_wakes(self, game: GameState) -> SeatId | None:
        return game.holder(game.rules.card(self.text(game).card))

    def hints(self, game: GameState, holder: SeatId) -> list[Line]:
        return [*super().hints(game, holder), secret("own.by_correction")]

    def closing_lines(self, game: GameState, holder: SeatId | None, choice: Choice) -> list[Line]:
        return [aloud("own.after", card=self.text(game).card)]

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        return pick("choose", targets(game), self.text(game).points)

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        name = f"card.{self.text(game).card}.name"
        chosen = Phrase("night.own", holder, choice.seats, number=game.round, term=name)
        game.log_event(EventKind.CHOICE, chosen)


@dataclass(frozen=True)
class FirstOwnCall(OwnCall, key="own_1"):
    slot = 1


@dataclass(frozen=True)
class SecondOwnCall(OwnCall, key="own_2"):
    slot = 2


@dataclass(frozen=True)
class ThirdOwnCall(OwnCall, key="own_3"):
    slot = 3


@dataclass(frozen=True)
class FourthOwnCall(OwnCall, key="own_4"):
    slot = 4
