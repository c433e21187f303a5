"""The dead Tanbouyè chooses whom she helps."""

from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.factions import ALONE, NOBODY, PACK, TOWN
from games.engine.basics.lots import token
from games.engine.basics.phrases import Line, Phrase, Refused, SeatId, aloud, secret
from games.engine.options import Choice, Option
from games.engine.state import Aside, Decision, GameState, Irreversible, Step
from games.engine.undo import apply_irreversibly

from .mountain import Mountain, awake

CHOICE_SECONDS = 45
SIDES = (TOWN, PACK, NOBODY)
TIME, ERUPTION = "time", "eruption"


def _yet_to_choose(game: GameState) -> list[SeatId]:
    """The dead Tanbouyès, less those whose choice came before the latest."""
    earlier = dict(game.read_undoable(Mountain).earlier_sides)
    return sorted(seat for seat in game.team(ALONE) - earlier.keys() if game.seats[seat].death)


def _drummer(game: GameState) -> SeatId | None:
    """The Tanbouyè whose choice is the latest, made or not."""
    seat = game.read_undoable(Mountain).side_by
    return next(iter(_yet_to_choose(game)), None) if seat is None else seat


def sides(game: GameState) -> dict[SeatId, str]:
    """Whom each Tanbouyè who has chosen helps."""
    mountain, seat = game.read_undoable(Mountain), _drummer(game)
    latest = {seat: mountain.side} if mountain.side and seat is not None else {}
    return dict(mountain.earlier_sides) | latest


def undecided(game: GameState) -> SeatId | None:
    """La Tanbouyè, if she is dead and her choice is still to be made."""
    return _drummer(game) if awake(game) and not game.read_undoable(Mountain).side else None


def choosing(game: GameState) -> SeatId | None:
    """La Tanbouyè, while her seconds run."""
    return undecided(game) if SideClock.key in game.asides else None


def settle(game: GameState, side: str) -> None:
    """Fix her choice, and stop her clock."""
    seat, mountain = undecided(game), game.edit_undoable(Mountain)
    game.log_event(EventKind.CHOICE, Phrase(f"helps.{side}", by=seat), unwatched=True)
    mountain.side, mountain.side_by = side, seat
    SideClock.close(game)


def cancel(game: GameState) -> None:
    """Stop her clock at an eruption, which leaves no quiz for her to answer."""
    if choosing(game) is not None:
        game.edit_undoable(Mountain).side_cut_by = ERUPTION
    SideClock.close(game)


def before_reviving(game: GameState, seat: SeatId) -> None:
    """A choice that she has made stands, and one that is open is dropped."""
    if seat == undecided(game):
        SideClock.close(game)
        game.edit_undoable(Mountain).side_by = None
    elif (ended := outcome(game)) is not None:
        game.edit_undoable(Mountain).side_by = ended.by


def outcome(game: GameState) -> Phrase | None:
    """How her choice ended, once it has. Its `by` is her seat."""
    mountain = game.read_undoable(Mountain)
    ending = f"cut_by_{mountain.side_cut_by}" if mountain.side_cut_by else mountain.side
    return Phrase(f"helps.{ending}", by=_drummer(game)) if ending else None


@dataclass(frozen=True)
class OfferSide(Step, key="offer_side"):
    """Starts her clock if she has just died."""

    def run(self, game: GameState) -> list[Step]:
        chosen = sides(game)
        waiting = [n for n in _yet_to_choose(game) if n not in chosen and not game.seats[n].left]
        if waiting and awake(game) and choosing(game) is None:
            seat, mountain = waiting[0], game.edit_undoable(Mountain)
            mountain.earlier_sides, mountain.side_by = tuple(chosen.items()), seat
            mountain.side = mountain.side_cut_by = ""
            SideClock(game.clock.now + CHOICE_SECONDS).open(game)
            death = game.seats[seat].death
            if death and death.turned:
                game.board.cue += (aloud("helps.offer", seat, number=CHOICE_SECONDS),)
            else:
                game.board.cue += (secret("helps.unspoken"),)
        return []


@dataclass(frozen=True)
class Helps(Irreversible, key="helps"):
    """Her own choice outlasts every undo but that of her death."""

    side: str

    def apply(self, game: GameState) -> None:
        if undecided(game) is None:
            raise Refused("refused.closed")
        settle(game, self.side)


@dataclass(frozen=True)
class SideClock(Aside, key="side"):
    def expire(self, game: GameState) -> None:
        settle(game, NOBODY)
        game.edit_undoable(Mountain).side_cut_by = TIME

    def after_outage(self, game: GameState) -> Aside:
        return SideClock(game.clock.now + CHOICE_SECONDS)

    def token_for(self, game: GameState, seat: SeatId) -> str | None:
        return token(game.seed, "side") if seat == undecided(game) else None

    def reply(self, game: GameState, seat: SeatId, position: int) -> None:
        if not 0 <= position < len(SIDES):
            raise Refused("refused.malformed")
        apply_irreversibly(game, Helps(SIDES[position]))


@dataclass(frozen=True)
class EnterSide(Decision, key="side"):
    """The host enters it for a Tanbouyè who has no phone."""

    by: SeatId

    def script(self, game: GameState) -> list[Line]:
        return [secret("helps.ask", self.by)]

    def options(self, game: GameState) -> list[Option]:
        return [Option(verb=f"help_{side}") for side in SIDES]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        settle(game, choice.verb.removeprefix("help_"))
        return []
