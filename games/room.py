"""A table with its people and its game, as they stood at one moment."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from . import engine, recent
from .engine.commands import next_deadline
from .engine.dealing import BY_TOUCH, PASSED_ROUND, REAL_DECK, dealing
from .engine.phrases import SeatId
from .engine.rules import RuleSet
from .engine.state import Game
from .models import Person, Table
from .refusals import Refusal
from .wording import Words


@dataclass
class Room:
    table: Table
    #: In the order in which they sit.
    people: list[Person]
    game: Game | None

    @classmethod
    def load(cls, table_id: int, *, lock: bool = False) -> "Room":
        """To lock, be in a transaction. On SQLite that alone has locked the whole database."""
        tables = Table.objects.filter(pk=table_id)
        while True:
            # The game is read after the lock is held: a join would give its row as it was before.
            table = (tables.select_for_update() if lock else tables).get()
            people = list(Person.objects.filter(table=table, removed=False).order_by("position"))
            game = recent.take(table.game.pk, table.game.state) if lock and table.game else None
            if lock:
                return cls(table, people, game)
            current = tables.values_list("version", "game__state").get()
            # A change between these queries could pair one game's cards with another's seats.
            if current[0] == table.version:
                return cls(table, people, engine.load(current[1]) if current[1] else None)

    @property
    def rules(self) -> RuleSet:
        return self.game.rules if self.game else engine.RULE_SETS[self.table.rules]

    @property
    def seated(self) -> list[Person]:
        """The players of the current game, by seat."""
        players = {person.seat: person for person in self.people if person.seat is not None}
        return [players[seat] for seat in range(len(players))]

    @property
    def words(self) -> Words:
        return Words(self.rules.key, tuple(person.name for person in self.seated))

    @property
    def phoneless(self) -> frozenset[SeatId]:
        return frozenset(seat for seat, person in enumerate(self.seated) if not person.device)

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def deadline(self) -> float | None:
        return next_deadline(self.game) if self.game else None

    @property
    def picks(self) -> dict[str, int]:
        """The next game's cards, the filler left out."""
        return self._picks_for(len(self.people))

    def _picks_for(self, players: int) -> dict[str, int]:
        chosen: dict[str, int] | None = self.table.picks
        return self.rules.suggest(players) if chosen is None else chosen

    @property
    def next_deck(self) -> list[str]:
        return self.deck_for(len(self.people))

    def deck_for(self, players: int) -> list[str]:
        """The host's own picks, or else the suggestion for that many, and the filler."""
        return self.rules.fill(self._picks_for(players), players)

    @property
    def next_phoneless(self) -> tuple[SeatId, ...]:
        """The seats that would have no phone, were everyone dealt in now."""
        return tuple(seat for seat, person in enumerate(self.people) if not person.device)

    @property
    def settings(self) -> dict[str, int]:
        """The next game's options."""
        chosen = self.table.options
        return {
            setting.key: chosen[setting.key]
            if chosen.get(setting.key) in setting.values
            else setting.default
            for setting in self.rules.settings
        }

    def require_game(self) -> Game:
        if self.game is None:
            raise Refusal(_("No game is being played at this table."))
        return self.game

    def check_deals(self, deals: int) -> None:
        """Refuse what a page of an earlier deal has sent."""
        if deals != self.table.deals:
            raise self.stale()

    def stale(self) -> Refusal:
        return Refusal(self.words.term("refused.stale"))

    def holder_of(self, device: str) -> Person | None:
        return next((person for person in self.people if device and person.device == device), None)

    @property
    def awaiting_cards(self) -> list[SeatId]:
        """The seats that have yet to see their card, and will see it on the host's device."""
        game = self.game
        if game is None or game.board.phase != "deal" or dealing(game) in (REAL_DECK, BY_TOUCH):
            return []
        everyone = dealing(game) == PASSED_ROUND
        return [
            s for s in game.living() if s not in game.seen and (everyone or s in game.phoneless)
        ]
