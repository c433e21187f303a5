"""What the host sees of the next game."""

from dataclasses import dataclass
from zlib import crc32

from games.engine import Dealing, Phrase, Setting, pelee, to_keys
from games.pelee.bank import Bank, bank_for
from games.tables.loading import LoadedTable

from .namesakes import NamesakeQuestion, namesake_questions

#: With no phone by then, the lobby lists what may be keeping them away.
HELP_AFTER_SECONDS = 60


@dataclass(frozen=True)
class Slot:
    """A card in the deck builder."""

    card: str
    faction: str
    count: int
    repeatable: bool
    filler: bool


@dataclass(frozen=True)
class LobbyView:
    #: Each origin that the QR code can hold, with its network's name.
    addresses: tuple[tuple[str, str], ...]
    #: When to offer help, in Unix ms; None once a phone has come.
    help_at: int | None
    namesakes: tuple[NamesakeQuestion, ...]
    #: Whether regulars can be seated here.
    has_roster: bool
    slots: tuple[Slot, ...]
    suggested: bool
    settings: tuple[tuple[Setting, int], ...]
    dealing: Dealing
    bank: Bank | None
    faults: tuple[Phrase, ...]
    warnings: tuple[Phrase, ...]
    #: It changes whenever the deck must be measured again; empty if it cannot be dealt.
    measure: str


def lobby_view(loaded: LoadedTable) -> LobbyView:
    """For a table with no game on its screens."""
    table, next_game = loaded.table, loaded.next_game
    rules, deck, phoneless = next_game.rules, next_game.deck, next_game.phoneless
    values, bank, faults = next_game.setting_values, bank_for(next_game), tuple(next_game.faults)
    settings = pelee.with_questions(next_game.settings, bank.keys if bank else ())
    warnings = rules.deck_warnings(deck, to_keys(settings), phoneless)
    help_at = round(table.opened_at.timestamp() + HELP_AFTER_SECONDS) * 1000
    return LobbyView(
        addresses=tuple((origin, name) for origin, name in table.network.addresses),
        help_at=None if any(person.device for person in loaded.people) else help_at,
        namesakes=namesake_questions(loaded),
        has_roster=not table.is_practice,
        slots=tuple(
            Slot(key, card.faction, deck.count(key), key in rules.repeatable, key == rules.filler)
            for key, card in rules.cards.items()
        ),
        suggested=table.draft.picks is None,
        settings=tuple((setting, values[setting.key]) for setting in rules.settings),
        dealing=settings.dealing,
        bank=bank,
        faults=faults,
        warnings=() if faults else (*warnings, *(bank.warnings if bank else ())),
        measure="" if faults else f"{crc32(repr((deck, values, phoneless)).encode()):x}",
    )
