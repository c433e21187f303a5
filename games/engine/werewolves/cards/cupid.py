from dataclasses import dataclass

from ...calls import Call, touch
from ...options import Choice, Option, pick, targets
from ...phrases import Line, Phrase, SeatId, aloud, secret
from ...state import Card, Game
from ...steps import Decision, Step
from ..village import LOVER, VILLAGERS

A_COUPLE = 2


@dataclass
class Cupid(Card, key="cupid"):
    """Links two players on the first night. When one lover dies, so does the other."""

    faction = VILLAGERS

    def knows(self, game: Game, seat: SeatId) -> list[Phrase]:
        return [Phrase("fact.no_linking")] if game.first_night_over else []


@dataclass(frozen=True)
class Link(Call, key="link"):
    card = Cupid

    def expected(self, game: Game) -> bool:
        return game.round == 1 and super().expected(game)

    def powers(self, game: Game, holder: SeatId) -> list[Option]:
        return pick("lovers", targets(game), A_COUPLE) if len(game.living()) >= A_COUPLE else []

    def use(self, game: Game, holder: SeatId, choice: Choice) -> None:
        one, other = couple = tuple(sorted(choice.seats))
        game.seats[one].marks[LOVER], game.seats[other].marks[LOVER] = other, one
        # Two events, because the lovers do not learn who Cupid is.
        linked = Phrase("night.link", holder, couple, number=game.round)
        game.record("choice", linked, known_to=(holder,))
        game.record("note", Phrase("fact.lovers", who=couple), known_to=couple)

    def after(self, game: Game, choice: Choice) -> list[Line]:
        return [aloud("link.after"), touch(tuple(sorted(choice.seats)))]


@dataclass(frozen=True)
class Lovers(Decision, key="lovers"):
    """The two wake together, and see who the other is."""

    def run(self, game: Game) -> list[Step] | None:
        return None if Link().expected(game) else []

    def script(self, game: Game) -> list[Line]:
        awake = [seat for seat in game.marked(LOVER) if game.seats[seat].alive]
        return [
            aloud("lovers.say"),
            secret("call.wakes", *awake) if awake else secret("call.decoy"),
        ]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        game.board.cue = (aloud("lovers.after"),)
        return []
