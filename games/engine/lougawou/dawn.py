"""How the night resolves, and the morning's news."""

from dataclasses import dataclass, field

from ..options import ANNOUNCE, DAWN, Choice, Option
from ..phrases import Line, Phrase, SeatId, aloud, secret
from ..state import Game
from ..steps import Decision, Step
from .cards.lougawou import Lougawou
from .deaths import SETTLE, bury, turned, with_bankruptcies
from .pelee import gauge, quiz
from .pelee.mountain import PACK_SCATTERED, WITHERED_LEAVES, tonight, under_ash
from .town import ATTACK, BOTTLE, LougawouCard, Night, quarries

TOUGHNESS = "toughness"
#: The stages of the quiz for which dawn waits.
AWAITED = (quiz.QUESTION, quiz.EXPLANATION)


@dataclass
class Outcome:
    """`stopped` says what stopped the attack on a quarry; `deaths` is in seat order."""

    transformed: list[SeatId] = field(default_factory=list)
    stopped: dict[SeatId, str] = field(default_factory=dict)
    deaths: dict[SeatId, str] = field(default_factory=dict)


def _what_stops(game: Game, quarry: SeatId) -> str | None:
    night = game.read(Night)
    in_order = (
        ("scattered", tonight(game, PACK_SCATTERED)),
        ("leaves", quarry == night.protected and not tonight(game, WITHERED_LEAVES)),
        ("bottle", quarry == night.saved),
        ("ash", under_ash(game, quarry)),
        (TOUGHNESS, game.card(quarry, LougawouCard).withstands()),
    )
    return next((reason for reason, applies in in_order if applies), None)


def outcome(game: Game) -> Outcome:
    """What tonight's choices come to. It changes nothing, so the host can be shown it first."""
    night, result = game.read(Night), Outcome()
    for quarry in quarries(game):
        if quarry == night.transformed:
            result.transformed.append(quarry)
        elif reason := _what_stops(game, quarry):
            result.stopped[quarry] = reason
        else:
            result.deaths[quarry] = ATTACK
    if night.poisoned is not None and game.seats[night.poisoned].alive:
        result.deaths.setdefault(night.poisoned, BOTTLE)
    result.deaths = dict(sorted(with_bankruptcies(game, result.deaths).items()))
    return result


def _news(result: Outcome) -> Phrase:
    return Phrase("morning.dead" if result.deaths else "morning.quiet", who=tuple(result.deaths))


@dataclass(frozen=True)
class Dawn(Decision, key="dawn"):
    def script(self, game: Game) -> list[Line]:
        return [secret("dawn.ready")]

    def options(self, game: Game) -> list[Option]:
        return [DAWN]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        if quiz.stage(game) in AWAITED:
            game.write(Night).ending = True
            return [LastQuestion()]
        return _break_day(game)


@dataclass(frozen=True)
class LastQuestion(Decision, key="last_question"):
    """Dawn waits for the open question and its explanation. The host may cut either short."""

    def script(self, game: Game) -> list[Line]:
        return [secret("dawn.waits" if quiz.stage(game) in AWAITED else "dawn.ready")]

    def options(self, game: Game) -> list[Option]:
        stage = quiz.stage(game)
        if stage not in AWAITED:
            return [DAWN]
        return [
            Option(verb=DAWN.verb, barred=f"barred.{stage}"),
            Option(verb=f"cut_{stage}", weighty=True),
        ]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        return _break_day(game)


def _break_day(game: Game) -> list[Step]:
    quiz.end(game)
    game.board.phase = "dawn"
    return []


@dataclass(frozen=True)
class Morning(Decision, key="morning"):
    """The host sees the night's dead. They die, for every other screen, at the announcement."""

    def script(self, game: Game) -> list[Line]:
        return [aloud("morning.say"), Line(_news(outcome(game)))]

    def options(self, game: Game) -> list[Option]:
        return [ANNOUNCE]

    def resolve(self, game: Game, choice: Choice) -> list[Step]:
        result = outcome(game)
        for seat in result.transformed:
            made = Lougawou(joins=game.round + 1, made_of=game.seats[seat].card, made_for=seat)
            game.give(seat, made, "transformed")
        for seat, reason in result.stopped.items():
            game.record("choice", Phrase(f"stopped.{reason}", who=(seat,)))
            if reason == TOUGHNESS:
                game.card(seat, LougawouCard).on_withstanding()
        gauge.rise(game, gauge.MORNING)
        follow = bury(game, result.deaths)
        game.board.phase = "day"
        game.board.moment = "morning"
        game.announce(_news(result))
        look_again = [] if game.without_phones else [aloud("morning.look")]
        game.board.cue = (*(turned(game, seat) for seat in result.deaths), *look_again)
        return [*follow, *SETTLE]
