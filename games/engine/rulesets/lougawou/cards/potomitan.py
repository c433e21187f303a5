from dataclasses import dataclass

from games.engine.basics.causes import Cause, SharedCause
from games.engine.basics.factions import TOWN
from games.engine.basics.phrases import Phrase, SeatId, aloud
from games.engine.state import GameState, Step
from games.engine.steps.night import Attack, Precedence, Protection, Shielded

from ..town import LougawouCard, ProtectionFromThePack, Town


@dataclass
class Potomitan(LougawouCard, Shielded, key="potomitan"):
    """She survives one attack and never learns of it. Condemning her costs the town its powers."""

    faction = TOWN
    tough: bool = True

    def shield(self, seat: SeatId) -> Protection | None:
        return Toughness(seat) if self.tough else None

    def shows_itself(self, cause: Cause) -> bool:
        return cause == SharedCause.VOTE

    def on_death(self, game: GameState, seat: SeatId) -> list[Step]:
        death = game.seats[seat].death
        if death and death.cause == SharedCause.VOTE:
            game.edit_undoable(Town).powers_lost = True
            game.announce(Phrase("powers_lost"))
            game.board.cue += (aloud("powers_lost"),)
        return []


@dataclass(frozen=True)
class Toughness(ProtectionFromThePack, key="toughness"):
    precedence = Precedence.OWN_CARD

    def after_stopping(self, game: GameState, attack: Attack) -> None:
        super().after_stopping(game, attack)
        game.card(self.target, Potomitan).tough = False
