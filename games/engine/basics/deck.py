"""Building a deck, and checking it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from .own_cards import OWN_KEYS
from .phrases import Phrase, SeatId

MOST_PLAYERS = 50


class DeckRules:
    """The part of a rule set that applies before the deal. A deck is a list of cards' keys."""

    #: Every card by its key, in the order in which they are presented.
    cards: ClassVar[Mapping[str, object]]
    #: The card that fills the remaining seats.
    filler: ClassVar[str]
    #: The other cards of which a deck can hold several.
    repeatable: ClassVar[frozenset[str]]
    #: Cards of which a deck holds all or none.
    inseparable: ClassVar[frozenset[str]] = frozenset()
    fewest_players: ClassVar[int]

    @property
    def card_keys(self) -> list[str]:
        """Those of `cards`, with the keys that a host's own cards can have before the filler."""
        return [*(key for key in self.cards if key != self.filler), *OWN_KEYS, self.filler]

    def can_repeat(self, card: str) -> bool:
        return card == self.filler or card in self.repeatable

    def suggest(self, players: int) -> dict[str, int]:
        """The cards that suit that many players, the filler left out."""
        raise NotImplementedError

    def fill(self, picks: Mapping[str, int], players: int) -> list[str]:
        """The deck made of these cards, with the filler in the remaining seats."""
        deck = [key for key in self.card_keys[:-1] for _ in range(picks.get(key, 0))]
        return deck + [self.filler] * (players - len(deck))

    def count_cards(self, deck: Sequence[str]) -> tuple[tuple[str, int], ...]:
        """Each card that the deck holds and how many of it, in the order of `card_keys`."""
        counts = Counter(deck)
        return tuple((key, counts[key]) for key in self.card_keys if key in counts)

    def deck_faults(self, deck: Sequence[str], players: int) -> list[Phrase]:
        """Why this deck cannot be dealt to that many players; empty if it can."""
        if players < self.fewest_players:
            return [Phrase("deck.too_few_players", number=self.fewest_players)]
        if players > MOST_PLAYERS:
            return [Phrase("deck.too_many_players", number=MOST_PLAYERS)]
        if not set(deck).issubset(self.card_keys):
            return [Phrase("deck.unknown_card")]
        faults = [
            Phrase("deck.once", card=key)
            for key, count in Counter(deck).items()
            if count > 1 and not self.can_repeat(key)
        ]
        if len(deck) > players:
            faults.append(Phrase("deck.too_many_cards", number=len(deck) - players))
        if len(deck) < players:
            faults.append(Phrase("deck.too_few_cards", number=players - len(deck)))
        return faults + self.special_deck_faults(deck)

    def special_deck_faults(self, deck: Sequence[str]) -> list[Phrase]:
        """The faults that only this rule set knows of. It knows every card of the deck."""
        raise NotImplementedError

    def deck_warnings(
        self, deck: Sequence[str], options: Mapping[str, Any], phoneless: Collection[SeatId] = ()
    ) -> list[Phrase]:
        """What the host should know before dealing this deck. The arguments are those of `deal`."""
        return []
