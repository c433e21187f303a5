"""The dead Tanbouyè chooses whom she helps."""

from dataclasses import dataclass

from ...lots import token
from ...options import Choice, Option
from ...phrases import Line, Phrase, Refused, SeatId, aloud, secret
from ...state import NOBODY, Game
from ...steps import Aside, Decision, Step
from ...undo import Lasting
from ..town import ALONE, PACK, TOWN
from .mountain import Mountain, awake

CHOICE_SECONDS = 45
SIDES = (TOWN, PACK, NOBODY)
TIME, ERUPTION = "time", "eruption"


def undecided(game: Game) -> SeatId | None:
    """La Tanbouyè, if she is dead and her choice is still to be made."""
    if not awake(game) or game.read(Mountain).side:
        return None
    return next((seat for seat in game.team(ALONE) if game.seats[seat].death), None)


def choosing(game: Game) -> SeatId | None:
    """La Tanbouyè, while her seconds run."""
    return undecided(game) if SideClock.key in game.asides else None


def settle(game: Game, side: str) -> None:
    game.record("choice", Phrase(f"helps.{side}", by=undecided(game)))
    game.write(Mountain).side = side
    SideClock.close(game)


def cancel(game: Game) -> None:
    """Pelée is erupting, so no quiz is left for her to answer."""
    if choosing(game) is not None:
        game.write(Mountain).side_cut_by = ERUPTION
    SideClock.close(game)


def outcome(game: Game) -> Phrase | None:
    """How her choice ended, once it has. Its `by` is her seat."""
    mountain = game.read(Mountain)
    ending = f"cut_by_{mountain.side_cut_by}" if mountain.side_cut_by else mountain.side
    return Phrase(f"helps.{ending}", by=min(game.team(ALONE))) if ending else None


@dataclass(frozen=True)
class OfferSide(Step, key="offer_side"):
    def run(self, game: Game) -> list[Step]:
        seat = undecided(game)
        if seat is not None and choosing(game) is None:
            SideClock(game.clock.now + CHOICE_SECONDS).open(game)
            game.board.cue += (aloud("helps.offer", seat, number=CHOICE_SECONDS),)
        return []


@dataclass(frozen=True)
class Helps(Lasting, key="helps"):
    """Her own choice outlasts every undo but that of her death."""

    side: str

    def happen(self, game: Game) -> None:
        if undecided(game) is None:
            raise Refused("refused.closed")
        settle(game, self.side)


@dataclass(frozen=True)
class SideClock(Aside, key="side"):
    def expire(self, game: Game) -> None:
        settle(game, NOBODY)
        game.write(Mountain).side_cut_by = TIME

    def after_outage(self, game: Game) -> Aside:
        return SideClock(game.clock.now + CHOICE_SECONDS)

    def token_for(self, game: Game, seat: SeatId) -> str | None:
        return token(game.seed, "side") if seat == undecided(game) else None

    def reply(self, game: Game, seat: SeatId, position: int) -> None:
        if not 0 <= position < len(SIDES):
            raise Refused("refused.malformed")
        Helps(SIDES[position]).happen_for_good(game)


@dataclass(frozen=True)
class EnterSide(Decision, key="side"):
    """The host enters it for a Tanbouyè who has no phone."""

    by: SeatId

    def script(self, game: Game) -> list[Line]:
        return [secret("helps.ask", self.by)]

    def options(self, game: Game) -> list[Option]:
        return [Option(verb=f"help_{side}") for side in SIDES]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        settle(game, choice.verb.removeprefix("help_"))
        return []
