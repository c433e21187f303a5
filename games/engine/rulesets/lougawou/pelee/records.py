"""What Pelée's replay and the titles are told from."""

from dataclasses import dataclass, field

from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.phrases import SeatId
from games.engine.basics.records import Record
from games.engine.basics.stored import stored_as
from games.engine.state import GameState

from .alert import deaths_needed
from .answers import POINTS, QuizAnswers, lean, points, weight
from .gauge import RED_FROM
from .mountain import Mountain, has_erupted
from .side import sides


@dataclass(frozen=True)
class PeleeRecord(Record):
    """How near it came. A game without Pelée has none of these records."""

    kind = "pelee"
    level: int = field(metadata=stored_as("level"))
    red_from: int = field(metadata=stored_as("red_from"))
    deaths: int = field(metadata=stored_as("deaths"))
    deaths_needed: int = field(metadata=stored_as("deaths_needed"))
    pack_heard: bool = field(metadata=stored_as("pack_heard"))
    erupted: bool = field(metadata=stored_as("erupted"))


@dataclass(frozen=True)
class GaugeRecord(Record):
    """One move of the gauge. A day's last one is that day's level."""

    kind = "gauge"
    round: int = field(metadata=stored_as("round"))
    reason: str = field(metadata=stored_as("reason"))
    level: int = field(metadata=stored_as("level"))


@dataclass(frozen=True)
class QuestionRecord(Record):
    """A question that the table has seen. It is not `counted` while open, or if it was void."""

    kind = "question"
    round: int = field(metadata=stored_as("round"))
    question: str = field(metadata=stored_as("question"))
    counted: bool = field(metadata=stored_as("counted"))


@dataclass(frozen=True)
class AnswerRecord(Record):
    kind = "answer"
    round: int = field(metadata=stored_as("round"))
    question: str = field(metadata=stored_as("question"))
    seat: SeatId = field(metadata=stored_as("seat"))
    faction: str = field(metadata=stored_as("faction"))
    choice: int | None = field(metadata=stored_as("choice"))
    verdict: str = field(metadata=stored_as("verdict"))
    points: int = field(metadata=stored_as("points"))


@dataclass(frozen=True)
class BalanceRecord(Record):
    """The running totals after a night's questions. The weights are rounded; `lean` is exact."""

    kind = "balance"
    round: int = field(metadata=stored_as("round"))
    town_points: int = field(metadata=stored_as("town_points"))
    pack_points: int = field(metadata=stored_as("pack_points"))
    town_weight: float = field(metadata=stored_as("town_weight"))
    pack_weight: float = field(metadata=stored_as("pack_weight"))
    lean: str = field(metadata=stored_as("lean"))


@dataclass(frozen=True)
class EruptionRecord(Record):
    """A false awakening has no `favoured`."""

    kind = "eruption"
    round: int = field(metadata=stored_as("round"))
    strength: str = field(metadata=stored_as("strength"))
    favoured: str = field(metadata=stored_as("favoured"))
    effect: str = field(metadata=stored_as("effect"))


@dataclass(frozen=True)
class TouchedRecord(Record):
    """A player on whom the effect fell."""

    kind = "touched"
    of_the_night = True
    seat: SeatId = field(metadata=stored_as("seat"))
    effect: str = field(metadata=stored_as("effect"))


@dataclass(frozen=True)
class SideRecord(Record):
    kind = "side"
    seat: SeatId = field(metadata=stored_as("seat"))
    side: str = field(metadata=stored_as("side"))


def records(game: GameState) -> list[Record]:
    """Pelée's records. The secret ones come only with the announced end, so no row leaks one."""
    mountain = game.read_undoable(Mountain)
    if not mountain.present:
        return []
    questions = game.read_permanent(QuizAnswers).questions
    return [
        *(GaugeRecord(*reading) for reading in mountain.readings),
        *(QuestionRecord(q.round, q.name, q.closed) for q in questions),
        *(EruptionRecord(e.round, e.strength, e.favoured, e.effect) for e in mountain.launches),
        *(_secrets(game) if game.over else []),
    ]


def _secrets(game: GameState) -> list[Record]:
    mountain, answers = game.read_undoable(Mountain), game.read_permanent(QuizAnswers)
    deaths = sum(seat.death is not None for seat in game.seats)
    erupted = has_erupted(game)
    found: list[Record] = [
        PeleeRecord(
            mountain.level, RED_FROM, deaths, deaths_needed(game), answers.pack_heard, erupted
        )
    ]
    for question in answers.questions:
        for seat, faction, choice in question.answers:
            verdict = question.verdict(choice)
            found.append(
                AnswerRecord(
                    question.round, question.name, seat, faction, choice, verdict, POINTS[verdict]
                )
            )
    found += [_balance(game, n) for n in sorted({q.round for q in answers.questions if q.closed})]
    found += [TouchedRecord(seat, e.effect) for e in mountain.launches for seat in e.touched]
    found += [SideRecord(seat, side) for seat, side in sides(game).items()]
    return found


def _balance(game: GameState, night: int) -> BalanceRecord:
    so_far = [
        question
        for question in game.read_permanent(QuizAnswers).questions
        if question.round <= night
    ]
    return BalanceRecord(
        round=night,
        town_points=points(so_far, TOWN),
        pack_points=points(so_far, PACK),
        town_weight=round(float(weight(game, so_far, TOWN)), 2),
        pack_weight=round(float(weight(game, so_far, PACK)), 2),
        lean=lean(game, so_far),
    )
