"""The host's corrections. Each rule set says when they are open, and what a death sets off."""

from dataclasses import dataclass

from games.engine.basics.causes import SharedCause
from games.engine.basics.events import CorrectionEvent, EventKind
from games.engine.basics.factions import NOBODY, PACK, TOWN, Ending
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud, secret
from games.engine.basics.settings import Dealing
from games.engine.options import Choice, Give, Option, Target, pick
from games.engine.state import Decision, GameState, Step

from .ending import CheckWinner, Win
from .night import attacks_on_the_living
from .targets import targets
from .watching import watches

WINNING = "win_"


def cards_are_known(game: GameState) -> bool:
    """False until the first night, if that is when the cards are given."""
    return game.round > 0 or game.settings.dealing != Dealing.BY_TOUCH


@dataclass(frozen=True)
class Correction(Decision):
    """Its script says what it does."""

    def script(self, game: GameState) -> list[Line]:
        return [secret(f"{self.key}.about")]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        # At night the cue may be a call's closing, with a card that is still to be shown.
        if not game.at_night:
            game.board.cue = ()
        return self.correct(game, choice)

    def correct(self, game: GameState, choice: Choice) -> list[Step]:
        """Like `resolve`. What it returns must check for a winner, by day."""
        raise NotImplementedError


@dataclass(frozen=True)
class CorrectByKilling(Correction, key="correct_kill"):
    def script(self, game: GameState) -> list[Line]:
        return [secret("correct_kill.at_night")] if game.at_night else super().script(game)

    def options(self, game: GameState) -> list[Option]:
        attacks = attacks_on_the_living(game)
        doomed = {each.target for each in attacks if each.cause == SharedCause.CORRECTION}
        living = targets(game, lambda seat: "barred.doomed" if seat in doomed else "")
        return pick("kill", living, weighty=True)

    def correct(self, game: GameState, choice: Choice) -> list[Step]:
        return (self.at_night if game.at_night else self.by_day)(game, choice.seats[0])

    def by_day(self, game: GameState, seat: SeatId) -> list[Step]:
        raise NotImplementedError

    def at_night(self, game: GameState, seat: SeatId) -> list[Step]:
        raise NotImplementedError


@dataclass(frozen=True)
class CorrectByReviving(Correction, key="correct_revive"):
    def script(self, game: GameState) -> list[Line]:
        watching = any(watches(game, seat) for seat in range(len(game.seats)))
        return [*super().script(game), *([secret("correct_revive.watched")] if watching else [])]

    def options(self, game: GameState) -> list[Option]:
        def bar(seat: SeatId) -> str:
            held = game.seats[seat]
            if held.left or held.alive:
                return "barred.left" if held.left else "barred.alive"
            return "" if game.sole_holder(type(held.card)) is None else "barred.card_held"

        everyone = tuple(Target(seat, bar(seat)) for seat in range(len(game.seats)))
        return pick("revive", everyone, weighty=True)

    def correct(self, game: GameState, choice: Choice) -> list[Step]:
        held = game.seats[choice.seats[0]]
        # What is called must not tell the room a card that it never saw.
        unturned = [kind for kind in game.rules.cards.values() if game.face_down(kind)]
        for kind in [type(held.card)] if held.death and held.death.turned else unturned:
            kind.on_return(game)
        held.death = None
        game.announce(Phrase(CorrectionEvent.REVIVED, who=choice.seats))
        game.board.cue = (aloud(CorrectionEvent.REVIVED, *choice.seats),)
        return [CheckWinner()]


@dataclass(frozen=True)
class CorrectCard(Correction, key="correct_card"):
    def options(self, game: GameState) -> list[Option]:
        rules = game.rules
        keys = (key for key in rules.card_keys if key in rules.cards or key in game.dealt)
        cards = tuple((key, game.sole_holder(rules.card(key))) for key in keys)
        return [Give(verb="give", targets=targets(game), cards=cards, weighty=True)]

    def correct(self, game: GameState, choice: Choice) -> list[Step]:
        kind = game.rules.card(choice.card)
        if kind.key not in game.deck:
            game.board.added_cards += (kind.key,)
        game.give(choice.seats[0], kind(), CorrectionEvent.CARD_GIVEN)
        kind.on_return(game)
        # It names nobody, since by day someone may be looking over the host's shoulder.
        game.board.cue = (secret("correct_card.done"),)
        return [CheckWinner()]


@dataclass(frozen=True)
class CorrectWinner(Correction, key="correct_winner"):
    def options(self, game: GameState) -> list[Option]:
        return [Option(verb=WINNING + side, weighty=True) for side in (TOWN, PACK, NOBODY)]

    def ending(self, game: GameState, faction: str) -> Ending:
        return Ending(faction, game.team(faction))

    def correct(self, game: GameState, choice: Choice) -> list[Step]:
        side = choice.verb.removeprefix(WINNING)
        game.log_event(EventKind.OTHER, Phrase(CorrectionEvent.WINNER_NAMED, term=f"ending.{side}"))
        return [Win(Ending(NOBODY) if side == NOBODY else self.ending(game, side))]
