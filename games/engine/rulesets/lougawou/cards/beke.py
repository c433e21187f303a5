from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.factions import TOWN
from games.engine.basics.notes import UndoableNotes
from games.engine.basics.phases import Turn
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud, secret
from games.engine.options import Choice, Option, pick
from games.engine.state import GameState, Step
from games.engine.steps.calls import Call, touch
from games.engine.steps.targets import others

from ..events import LougawouEvent
from ..pelee.mountain import TRANSFORMATION_UNDONE, Mountain
from ..town import LougawouCard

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
    turn = Turn.CHANGING_CARDS
    waited: bool = False

    @classmethod
    def calls(cls) -> list[Step]:
        return [Debt()]

    @classmethod
    def on_return(cls, game: GameState) -> None:
        game.edit_undoable(Ledger).reopened = game.round + 1

    def knows(self, game: GameState, seat: SeatId) -> list[Phrase]:
        return [Phrase("fact.no_waiting")] if self.waited else []


@dataclass
class Ledger(UndoableNotes, key="ledger"):
    #: The night from which the debt is full, once he has been called. No revival then empties it.
    full_from: int = 0
    #: The night after the latest correction that may have brought his card back.
    reopened: int = 0


def due_night(game: GameState) -> int:
    """The first night on which the debt is full, as far as the deaths so far tell."""
    if settled := game.read_undoable(Ledger).full_from:
        return settled
    players = len(game.seats)
    full = next((deaths for most, deaths in FULL_AT if players <= most), FULL_IN_A_LARGE_GAME)
    rounds = sorted(seat.death.round for seat in game.seats if seat.death)
    return min(rounds[full - 1] + 1, LATEST_NIGHT) if len(rounds) >= full else LATEST_NIGHT


def first_call(game: GameState) -> int:
    """The first of his two nights. A card that has come back may be his, and gets both again."""
    eruption = game.read_undoable(Mountain).eruption
    restored = eruption.round + 1 if eruption and eruption.effect == TRANSFORMATION_UNDONE else 0
    return max(due_night(game), restored, game.read_undoable(Ledger).reopened)


@dataclass(frozen=True)
class Debt(Call, key="debt"):
    card = Beke
    closing_waits = True
    optional = False

    def is_called(self, game: GameState) -> bool:
        return game.round - first_call(game) in (0, 1) and super().is_called(game)

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        game.edit_undoable(Ledger).full_from = due_night(game)
        return super().resolve(game, choice)

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        debtor = pick("debt", others(game, holder))
        return [*debtor, WAIT] if debtor and not game.card(holder, Beke).waited else debtor

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        if choice.verb == WAIT.verb:
            game.card(holder, Beke).waited = True
            game.log_event(EventKind.CHOICE, Phrase("night.wait", by=holder))
            return
        debtor = choice.seats[0]
        game.log_event(EventKind.CHOICE, Phrase("night.debt", by=holder, who=choice.seats))
        game.give(holder, game.seats[debtor].card, LougawouEvent.CARD_TAKEN)
        game.give(debtor, game.rules.cards[game.rules.filler](), LougawouEvent.CARD_GIVEN_UP)

    def closing_lines(self, game: GameState, holder: SeatId | None, choice: Choice) -> list[Line]:
        taken = []
        if holder is not None and choice.seats:
            taken = [secret(LougawouEvent.CARD_TAKEN, holder, card=game.seats[holder].card.key)]
        if game.without_phones:
            see = aloud("call.new_card_watch_me")
            look = aloud("call.touched_are", card=game.rules.filler)
        else:
            see, look = aloud("call.new_card"), aloud("debt.look")
        return [see, *taken, aloud("debt.after"), touch(choice.seats), look]
