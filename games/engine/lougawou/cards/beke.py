from dataclasses import dataclass

from ...calls import Call, touch
from ...options import Choice, Option, others, pick
from ...phrases import Line, Phrase, SeatId, aloud
from ...state import Game
from ..pelee.mountain import TRANSFORMATION_UNDONE, Mountain
from ..town import TOWN, LougawouCard

#: The deaths that fill the debt, with up to so many players dealt.
FULL_AT = ((7, 2), (12, 4))
FULL_IN_A_LARGE_GAME = 6
LATEST_NIGHT = 4
WAIT = Option(verb="wait")


@dataclass
class Beke(LougawouCard, key="beke"):
    """Once his debt is full he takes another player's card, and leaves them a resident."""

    faction = TOWN
    town_power = True
    waited: bool = False

    def knows(self, game: Game, seat: SeatId) -> list[Phrase]:
        return [Phrase("fact.no_waiting")] if self.waited else []


def due_night(game: Game) -> int:
    """The first night on which the debt is full, as far as the deaths so far tell."""
    players = len(game.seats)
    full = next((deaths for most, deaths in FULL_AT if players <= most), FULL_IN_A_LARGE_GAME)
    rounds = sorted(seat.death.round for seat in game.seats if seat.death)
    return min(rounds[full - 1] + 1, LATEST_NIGHT) if len(rounds) >= full else LATEST_NIGHT


def first_call(game: Game) -> int:
    """The first of his two nights. A card that Pelée gave back may be his, and gets both again."""
    eruption = game.read(Mountain).eruption
    if eruption and eruption.effect == TRANSFORMATION_UNDONE:
        return max(due_night(game), eruption.round + 1)
    return due_night(game)


@dataclass(frozen=True)
class Debt(Call, key="debt"):
    card = Beke
    optional = False

    def expected(self, game: Game) -> bool:
        return game.round - first_call(game) in (0, 1) and super().expected(game)

    def powers(self, game: Game, holder: SeatId) -> list[Option]:
        debtor = pick("debt", others(game, holder))
        return [*debtor, WAIT] if debtor and not game.card(holder, Beke).waited else debtor

    def use(self, game: Game, holder: SeatId, choice: Choice) -> None:
        if choice.verb == WAIT.verb:
            game.card(holder, Beke).waited = True
            game.record("choice", Phrase("night.wait", by=holder))
            return
        debtor = choice.seats[0]
        game.record("choice", Phrase("night.debt", by=holder, who=choice.seats))
        game.give(holder, game.seats[debtor].card, "taken")
        game.give(debtor, game.rules.cards[game.rules.filler](), "given_up")

    def after(self, game: Game, choice: Choice) -> list[Line]:
        swaps = [event.phrase for event in game.log if event.phrase.name == "card.taken"]
        taken = [Line(swaps[-1], secret=True)] if choice.seats else []
        if game.without_phones:
            see = aloud("call.new_card_watch_me")
            look = aloud("call.touched_are", card=game.rules.filler)
        else:
            see, look = aloud("call.new_card"), aloud("debt.look")
        return [see, *taken, aloud("debt.after"), touch(choice.seats), look]
