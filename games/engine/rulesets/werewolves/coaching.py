"""What a new host says to a new table, and when."""

from dataclasses import dataclass

from games.engine.basics.phrases import Line, Phrase
from games.engine.state import Decision, GameState, Step

from .cards.little_girl import LittleGirl
from .settings import settings_of


@dataclass(frozen=True)
class Coaching(Decision):
    def run(self, game: GameState) -> list[Step] | None:
        return None if settings_of(game).coaching else []

    def to_the_table(self, game: GameState) -> list[str]:
        raise NotImplementedError

    def to_the_host(self) -> list[str]:
        return []

    def script(self, game: GameState) -> list[Line]:
        said = [Line(Phrase(f"coach.{name}"), coaching=True) for name in self.to_the_table(game)]
        tips = (Phrase(f"coach.{name}") for name in self.to_the_host())
        return said + [Line(tip, secret=True, coaching=True) for tip in tips]


@dataclass(frozen=True)
class Briefing(Coaching, key="briefing"):
    def to_the_table(self, game: GameState) -> list[str]:
        cards = [f"card.{key}" for key, _ in game.rules.count_cards(game.dealt)]
        watching = ["dead_watch"] if settings_of(game).dead_watch else []
        house = [f"house.{key}" for key in game.settings.house_rules]
        return ["game", "goal", *cards, *house, "unfair", "for_the_game", "early_death", *watching]


@dataclass(frozen=True)
class FirstNight(Coaching, key="first_night"):
    def to_the_table(self, game: GameState) -> list[str]:
        return ["silence", "quickly", "eyes", "voice"]

    def to_the_host(self) -> list[str]:
        return ["gesture"]


@dataclass(frozen=True)
class FirstDay(Coaching, key="first_day"):
    def to_the_table(self, game: GameState) -> list[str]:
        girl = ["little_girl"] if game.face_down(LittleGirl) else []
        return ["accusing", "villagers", *girl, "werewolves"]

    def to_the_host(self) -> list[str]:
        return ["consensus", "referee"]
