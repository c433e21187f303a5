"""The table of contents of Werewolves."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType

from games.engine.basics.announcements import Announcement
from games.engine.basics.factions import Ending
from games.engine.basics.panels import Panel
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud
from games.engine.state import Card, Decision, GameState, RuleSet, Step
from games.engine.steps.corrections import cards_are_known
from games.engine.steps.dealing import LookAtCards
from games.engine.steps.own_cards import own_card_classes
from games.engine.steps.watching import WatchingPanel, every_card, watched_choices, watches

from . import corrections, deck, victory, village
from .announcements import announcements
from .cards.butler import Butler
from .cards.cupid import Cupid
from .cards.doctor import Doctor
from .cards.dog import Dog
from .cards.fool import Fool
from .cards.hunter import Hunter
from .cards.little_girl import LittleGirl
from .cards.old_man import OldMan
from .cards.seer import Seer
from .cards.villager import Villager
from .cards.werewolf import Werewolf
from .cards.witch import Witch
from .coaching import Briefing, FirstDay, FirstNight
from .day import Dusk, timer_decisions
from .eliminating import Eliminate
from .events import WerewolvesEvent
from .no_host import WerewolvesHost
from .settings import WerewolvesSettings
from .titles import TITLES
from .trial import Talk, Trial
from .village import Lover, PackCard, VillageCard
from .vote import Debate

#: In the order in which they are presented, and called within one turn of the night.
CARDS: tuple[type[Card], ...] = (
    Werewolf,
    Doctor,
    LittleGirl,
    OldMan,
    Cupid,
    Seer,
    Witch,
    Hunter,
    Butler,
    Dog,
    Fool,
    Villager,
)
#: The steps at which neither a vote nor a chain of deaths is under way.
CALM = FirstNight | FirstDay | Talk | Debate | Dusk


@dataclass(frozen=True)
class WerewolvesRules(RuleSet, key="werewolves"):
    cards = MappingProxyType({card.key: card for card in CARDS})
    own_cards = own_card_classes(town=VillageCard, pack=PackCard)
    filler = Villager.key
    repeatable = frozenset({Werewolf.key})
    inseparable = frozenset({Butler.key, Dog.key})
    fewest_players = 4
    default_settings = WerewolvesSettings()
    titles = TITLES
    stand_in = WerewolvesHost()

    def suggest(self, players: int) -> dict[str, int]:
        return deck.suggest(players)

    def special_deck_faults(self, deck: Sequence[str]) -> list[Phrase]:
        faults = {
            "deck.no_pack": not any(issubclass(self.card(key), PackCard) for key in deck),
            "deck.no_town": all(self.card(key).faction != village.VILLAGERS for key in deck),
            "deck.butler_and_dog": len(self.inseparable.intersection(deck)) == 1,
        }
        return [Phrase(name) for name, found in faults.items() if found]

    def opening(self, game: GameState) -> list[Step]:
        return [Briefing(), LookAtCards(), FirstNight(), Dusk()]

    def winner(self, game: GameState) -> Ending | None:
        return victory.winner(game)

    def other_decisions(self, game: GameState) -> list[Decision]:
        talking = isinstance(game.board.agenda[0], Talk | Trial | Debate)
        timer = timer_decisions(game) if talking else []
        return [*timer, Eliminate()] if game.living() else timer

    def corrections(self, game: GameState) -> list[Decision]:
        if game.at_night:
            return [*corrections.AT_NIGHT]
        calm = isinstance(game.board.agenda[0], CALM) and cards_are_known(game)
        return [*corrections.BY_DAY] if calm else []

    def facts(self, game: GameState, seat: SeatId) -> list[Phrase]:
        if not watches(game, seat):
            return []
        return every_card(game) + [event.phrase for event in watched_choices(game, seat)]

    def announcements(self, game: GameState) -> list[Announcement]:
        return announcements(game)

    def seat_panels(self, game: GameState, seat: SeatId) -> list[Panel]:
        return [WatchingPanel()] if watches(game, seat) and not game.over else []

    def last_words(self, game: GameState) -> list[Line]:
        ending, couple = game.board.ending, victory.living_lovers(game)
        won = couple and ending and ending.winners.issuperset(couple)
        return [aloud(WerewolvesEvent.LOVERS_WON, *couple)] if won else []

    def disclosed(self, game: GameState) -> list[Phrase]:
        couple = tuple(game.marked(Lover))
        lovers = [Phrase(WerewolvesEvent.LOVERS_DISCLOSED, who=couple)] if couple else []
        return [line.phrase for line in self.last_words(game)] or lovers
