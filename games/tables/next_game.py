"""What the lobby's draft comes to."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from games import engine
from games.engine import OwnCardText, Phrase, RuleSet, SeatId, Setting, Settings, to_keys
from games.models import Draft, OwnCard, Person
from games.wording import Words

from .own_cards import text_of


@dataclass(frozen=True)
class NextGame:
    """The draft and its own cards, applied to these players in this order."""

    draft: Draft
    players: Sequence[Person]
    own_cards: Sequence[OwnCard]

    @property
    def rules(self) -> RuleSet:
        return engine.RULE_SETS[self.draft.rules]

    @property
    def _own_texts(self) -> dict[OwnCard, OwnCardText]:
        return {card: text_of(card, slot) for slot, card in enumerate(self.own_cards, 1)}

    def own_cards_in(self, picks: Collection[str]) -> dict[OwnCard, OwnCardText]:
        """Each with its text. A preset may leave some out of a small deck."""
        return {card: text for card, text in self._own_texts.items() if text.card in picks}

    def adapts_to(self, players: int) -> bool:
        """A preset stays whole until there are enough for a game, so that it can be prepared."""
        return bool(self.draft.picks_for) and players >= self.rules.fewest_players

    def picks_for(self, players: int) -> dict[str, int]:
        """The cards that the host chose, or else the suggested ones. The filler is left out."""
        chosen: dict[str, int] | None = self.draft.picks
        picks = self.rules.suggest(players) if chosen is None else dict(chosen)
        picks |= {text.card: 1 for text in self._own_texts.values()}
        if self.adapts_to(players):
            return engine.adapted(self.rules, picks, self.draft.picks_for or players, players)
        return picks

    @property
    def picks(self) -> dict[str, int]:
        return self.picks_for(len(self.players))

    @property
    def deck(self) -> list[str]:
        return self.rules.fill(self.picks, len(self.players))

    @property
    def faults(self) -> list[Phrase]:
        """Why it cannot be dealt; empty if it can."""
        return self.settings.faults(self.phoneless) + self._deck_faults

    @property
    def _deck_faults(self) -> list[Phrase]:
        return self.rules.deck_faults(self.deck, len(self.players))

    @property
    def made_for(self) -> int:
        """The number of players that the deck is known to suit, or 0."""
        return self.draft.picks_for or (0 if self._deck_faults else len(self.players))

    @property
    def phoneless(self) -> tuple[SeatId, ...]:
        return tuple(seat for seat, person in enumerate(self.players) if not person.device)

    def draft_key(self, setting: Setting) -> str:
        """House rules are kept by rule set, so that trying one game turns none on in another."""
        return f"{self.rules.key}.{setting.key}" if setting.is_house_rule else setting.key

    @property
    def settings(self) -> Settings:
        drafted = self.draft.settings
        keys = {setting.key: self.draft_key(setting) for setting in self.rules.settings}
        chosen = {key: drafted[kept] for key, kept in keys.items() if kept in drafted}
        own_cards = tuple(self.own_cards_in(self.picks).values()) if self.own_cards else ()
        return replace(self.rules.default_settings.salvaged(chosen), own_cards=own_cards)

    @property
    def setting_values(self) -> dict[str, int]:
        """Those of the settings that the lobby offers, by key."""
        values = to_keys(self.settings)
        return {setting.key: int(values[setting.key]) for setting in self.rules.settings}

    @property
    def words(self) -> Words:
        settings = self.settings
        return Words(self.rules.key, (), settings.house_rules, settings.own_cards, settings.no_host)
