"""What the lobby's draft comes to."""

from collections.abc import Sequence
from dataclasses import dataclass

from games import engine
from games.engine import Phrase, RuleSet, SeatId, Settings, to_keys
from games.models import Draft, Person


@dataclass(frozen=True)
class NextGame:
    """The draft, applied to these players in this order."""

    draft: Draft
    players: Sequence[Person]

    @property
    def rules(self) -> RuleSet:
        return engine.RULE_SETS[self.draft.rules]

    @property
    def picks(self) -> dict[str, int]:
        """The host's own cards, or else the suggested ones. The filler is left out."""
        chosen: dict[str, int] | None = self.draft.picks
        return self.rules.suggest(len(self.players)) if chosen is None else chosen

    @property
    def deck(self) -> list[str]:
        return self.rules.fill(self.picks, len(self.players))

    @property
    def faults(self) -> list[Phrase]:
        """Why it cannot be dealt; empty if it can."""
        return self.rules.deck_faults(self.deck, len(self.players))

    @property
    def phoneless(self) -> tuple[SeatId, ...]:
        return tuple(seat for seat, person in enumerate(self.players) if not person.device)

    @property
    def settings(self) -> Settings:
        return self.rules.default_settings.salvaged(self.draft.settings)

    @property
    def setting_values(self) -> dict[str, int]:
        """Those of the settings that the lobby offers, by key."""
        values = to_keys(self.settings)
        return {setting.key: int(values[setting.key]) for setting in self.rules.settings}
