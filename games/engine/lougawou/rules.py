"""Lougawou's table of contents."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from ..dealing import BY_TOUCH, DEALING, LookAtCards, dealing
from ..debate import Extend
from ..panels import Panel
from ..phrases import Phrase, SeatId
from ..records import Record
from ..rules import RuleSet, Setting
from ..state import NOBODY, Card, Ending, Game
from ..steps import Decision, Step
from . import deck, town, victory
from .cards.beke import Beke
from .cards.business_woman import BusinessWoman
from .cards.diablesse import Diablesse
from .cards.dokte_fey import DokteFey
from .cards.harponneur import Harponneur
from .cards.lougawou import Lougawou
from .cards.manman_dlo import ManmanDlo
from .cards.potomitan import Potomitan
from .cards.quimboiseur import Quimboiseur
from .cards.resident import Resident
from .cards.tanbouye import Tanbouye
from .cards.ti_fi import Caught, TiFi
from .day import DEBATE_SECONDS, Debate, Nightfall, OpenDebate
from .hunt import Hunt
from .mayor import Election
from .pack import members
from .pelee import panels, presence, quiz, records, side
from .pelee.alert import alerted
from .pelee.eruption import Eruption
from .pelee.mountain import Mountain
from .tactics import LougawouTactics
from .titles import TITLES

CARDS: tuple[type[Card], ...] = (
    Lougawou,
    Diablesse,
    ManmanDlo,
    Quimboiseur,
    DokteFey,
    Harponneur,
    TiFi,
    BusinessWoman,
    Potomitan,
    Beke,
    Tanbouye,
    Resident,
)


@dataclass(frozen=True)
class LougawouRules(RuleSet, key="lougawou"):
    cards = MappingProxyType({card.key: card for card in CARDS})
    filler = Resident.key
    repeatable = frozenset({Lougawou.key})
    fewest_players = 3
    settings = (
        DEALING,
        Setting(DEBATE_SECONDS, 180, (60, 120, 180, 240, 300, 420, 600)),
        presence.PELEE,
        presence.QUIZ_SECONDS,
    )
    badges = (town.MAYOR,)
    tactics = LougawouTactics()
    titles = TITLES

    def suggest(self, players: int) -> dict[str, int]:
        return deck.suggest(players)

    def own_deck_faults(self, deck: Sequence[str]) -> list[Phrase]:
        factions = {self.cards[key].faction for key in deck}
        return [Phrase(f"deck.no_{one}") for one in (town.PACK, town.TOWN) if one not in factions]

    def deck_warnings(
        self, deck: Sequence[str], options: Mapping[str, Any], phoneless: Collection[SeatId] = ()
    ) -> list[Phrase]:
        pack = sum(key in self.cards and self.cards[key].faction == town.PACK for key in deck)
        return presence.warnings(len(deck), pack, options, phoneless)

    def opening(self, game: Game) -> list[Step]:
        if game.options[presence.PELEE.key]:
            obstacle = presence.obstacle(len(game.seats), game.options, game.phoneless)
            game.write(Mountain).present = obstacle is None
        if dealing(game) == BY_TOUCH:
            # Nobody knows their card yet, so the election waits for the first morning.
            game.write(town.Town).election_due = True
            return [LookAtCards(), Nightfall()]
        return [LookAtCards(), Election(), Nightfall()]

    def winner(self, game: Game) -> Ending | None:
        return victory.winner(game)

    def has_power(self, game: Game, card: type[Card]) -> bool:
        return town.has_power(game, card)

    def beside(self, game: Game) -> list[Decision]:
        step = game.board.agenda[0]
        open_: list[Decision] = []
        if isinstance(step, Hunt) and members(game) and Caught.possible(game):
            open_.append(Caught())
        if isinstance(step, Debate):
            open_.append(Extend())
        calm = isinstance(step, OpenDebate | Debate | Nightfall)
        if alerted(game) and (calm or isinstance(step, Election)):
            open_.append(Eruption())
        if (drummer := side.choosing(game)) is not None and drummer in game.phoneless:
            open_.append(side.EnterSide(drummer))
        cards_known = game.round > 0 or dealing(game) != BY_TOUCH
        if calm and cards_known and town.mayor(game) is None:
            open_.append(Election(called=False))
        return open_

    def on_leaving(self, game: Game, seat: SeatId) -> None:
        game.seats[seat].marks.pop(town.MAYOR, None)
        if side.undecided(game) == seat:
            side.settle(game, NOBODY)

    def after_undo(self, game: Game) -> None:
        quiz.suspend_unless_night(game)

    def facts(self, game: Game, seat: SeatId) -> list[Phrase]:
        held, chosen = game.seats[seat], side.outcome(game)
        if held.alive and not town.has_power(game, type(held.card)):
            return [Phrase("fact.power_lost")]
        return [chosen] if chosen and chosen.by == seat else []

    def room_panels(self, game: Game) -> list[Panel]:
        return panels.for_room(game)

    def seat_panels(self, game: Game, seat: SeatId) -> list[Panel]:
        return panels.for_seat(game, seat)

    def host_panels(self, game: Game) -> list[Panel]:
        return panels.for_host(game)

    def records(self, game: Game) -> list[Record]:
        return records.records(game)

    def disclosed(self, game: Game) -> list[Phrase]:
        changes = [event.phrase for event in game.log if event.kind == "card"]
        bonds = {"end.partners": game.marked(town.PARTNER), "end.trances": game.marked(town.TRANCE)}
        return changes + [Phrase(name, who=tuple(who)) for name, who in bonds.items() if who]
