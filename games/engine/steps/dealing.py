"""The steps at which players learn their cards."""

from dataclasses import dataclass

from games.engine.basics.factions import PACK
from games.engine.basics.phrases import Line, Phrase, aloud, secret
from games.engine.basics.settings import Dealing
from games.engine.state import Decision, GameState, Step

from .calls import touch


@dataclass(frozen=True)
class LookAtCards(Decision, key="deal"):
    """Everyone learns their card, or how they will."""

    def script(self, game: GameState) -> list[Line]:
        way = game.settings.dealing
        if way == Dealing.REAL_DECK:
            return [aloud("deal.real_deck")]
        if way == Dealing.BY_TOUCH:
            return [aloud("deal.by_touch")]
        if way == Dealing.PASSED_ROUND or game.without_phones:
            return [aloud("deal.passed_round"), secret("deal.show_each")]
        unserved = [secret("deal.show", *sorted(game.phoneless))] if game.phoneless else []
        return [aloud("deal.say"), *unserved]


def touches(game: GameState) -> list[Step]:
    """The steps that open a night: on the first, those that give the cards by touch."""
    if game.round != 1 or game.settings.dealing != Dealing.BY_TOUCH:
        return []
    special = [key for key, _ in game.rules.count_cards(game.dealt) if key != game.rules.filler]
    return [Touch(key, last=key == special[-1]) for key in special]


@dataclass(frozen=True)
class Touch(Decision, key="touch"):
    """One walk round the circle for one kind of card. The filler goes to whoever is left."""

    closing_waits = True
    card: str
    last: bool = False

    def script(self, game: GameState) -> list[Line]:
        holders = tuple(seat for seat in game.living() if game.dealt[seat] == self.card)
        # The rule of a host's own card need not say so, and there is no phone to.
        own = game.rules.own_cards.get(self.card)
        hunts = [aloud("own.hunts")] if own and own.faction == PACK else []
        return [_naming("touch.say", self.card), *hunts, touch(holders)]

    def closing(self, game: GameState) -> list[Line]:
        others = self.last and game.rules.filler in game.dealt
        return [_naming("touch.others", game.rules.filler)] if others else []


def _naming(name: str, card: str) -> Line:
    return Line(Phrase(name, card=card, term=f"card.{card}.rule"))
