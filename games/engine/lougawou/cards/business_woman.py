from dataclasses import dataclass

from ...calls import Call, touch
from ...options import Choice, Option, others, pick
from ...phrases import Line, Phrase, SeatId, aloud, secret
from ...state import Game
from ...steps import Decision, Step
from ..town import PARTNER, TOWN, LougawouCard


@dataclass
class BusinessWoman(LougawouCard, key="business_woman"):
    """On the first night she chooses a partner. When one of them dies, so does the other."""

    faction = TOWN

    def knows(self, game: Game, seat: SeatId) -> list[Phrase]:
        return [Phrase("fact.no_partnering")] if game.first_night_over else []


@dataclass(frozen=True)
class ChoosePartner(Call, key="partner"):
    card = BusinessWoman

    def expected(self, game: Game) -> bool:
        return game.round == 1 and super().expected(game)

    def powers(self, game: Game, holder: SeatId) -> list[Option]:
        return pick("partner", others(game, holder))

    def use(self, game: Game, holder: SeatId, choice: Choice) -> None:
        partner = choice.seats[0]
        for one, other in ((holder, partner), (partner, holder)):
            game.seats[one].marks[PARTNER] = other
            seen = Phrase("night.partner", by=one, who=(other,), card=game.seats[other].card.key)
            game.record("choice", seen, known_to=(one,))

    def after(self, game: Game, choice: Choice) -> list[Line]:
        return [aloud("partner.after"), touch(choice.seats)]


@dataclass(frozen=True)
class Partners(Decision, key="partners"):
    """The two wake together and see each other's card."""

    def run(self, game: Game) -> list[Step] | None:
        return None if ChoosePartner().expected(game) else []

    def script(self, game: Game) -> list[Line]:
        sights = [
            Line(event.phrase, secret=True)
            for event in game.log
            if event.phrase.name == "night.partner"
        ]
        call = aloud("call.pair_watch_me" if game.without_phones else "partners.say")
        return [call, *(sights or [secret("call.decoy")])]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        game.board.cue = (aloud("partners.after"),)
        return []
