"""What Pelée did in a game, and the questions that each of the dead was asked."""

from collections import Counter
from dataclasses import dataclass

from games.engine.lougawou.pelee.answers import RIGHT
from games.engine.lougawou.pelee.records import (
    AnswerRecord,
    BalanceRecord,
    EruptionRecord,
    GaugeRecord,
    PeleeRecord,
    QuestionRecord,
)
from games.engine.phrases import SeatId
from games.models import QuestionCopy
from games.questions import Wording, wording_of

from .chronicle import Chronicle


@dataclass(frozen=True)
class Day:
    """The highest that the gauge stood that day, and whether Pelée was launched."""

    round: int
    level: int
    launch: EruptionRecord | None


@dataclass(frozen=True)
class Night:
    """`tilt` runs from -100, for the pack, to 100, for the town, on this game's own scale."""

    balance: BalanceRecord
    tilt: int


@dataclass(frozen=True)
class Tipper:
    seat: SeatId
    faction: str
    points: int
    right: int
    asked: int


@dataclass(frozen=True)
class Replay:
    summary: PeleeRecord
    days: list[Day]
    nights: list[Night]
    eruption: EruptionRecord | None
    false_awakenings: list[EruptionRecord]
    tippers: list[Tipper]

    @property
    def highest(self) -> int:
        return max((day.level for day in self.days), default=0)

    @property
    def lacked(self) -> list[str]:
        """Which conditions of an eruption were unmet at the end; empty if all were met."""
        end = self.summary
        unmet = {
            "red": self.highest < end.red_from,
            "red_again": end.level < end.red_from <= self.highest,
            "deaths": end.deaths < end.deaths_needed,
            "pack": not end.pack_heard,
        }
        return [condition for condition, lacking in unmet.items() if lacking]


def replay_of(chronicle: Chronicle) -> Replay | None:
    """None for a game that was played without Pelée."""
    summaries, launches = chronicle.facts_of(PeleeRecord), chronicle.facts_of(EruptionRecord)
    if not summaries:
        return None
    levels: Counter[int] = Counter()
    for reading in chronicle.facts_of(GaugeRecord):
        levels[reading.round] = max(levels[reading.round], reading.level)
    launched = {launch.round: launch for launch in launches}
    return Replay(
        summary=summaries[0],
        days=[Day(number, level, launched.get(number)) for number, level in levels.items()],
        nights=_nights(chronicle.facts_of(BalanceRecord)),
        eruption=next((launch for launch in launches if launch.favoured), None),
        false_awakenings=[launch for launch in launches if not launch.favoured],
        tippers=_tippers(chronicle.facts_of(AnswerRecord)),
    )


def _nights(balances: list[BalanceRecord]) -> list[Night]:
    gaps = [balance.town_weight - balance.pack_weight for balance in balances]
    widest = max([5, *map(abs, gaps)])
    return [
        Night(each, round(100 * gap / widest)) for each, gap in zip(balances, gaps, strict=True)
    ]


def _tippers(answers: list[AnswerRecord]) -> list[Tipper]:
    found = []
    for seat, faction in {answer.seat: answer.faction for answer in answers}.items():
        own = [answer for answer in answers if answer.seat == seat]
        right = sum(answer.verdict == RIGHT for answer in own)
        found.append(Tipper(seat, faction, sum(each.points for each in own), right, len(own)))
    return sorted(found, key=lambda tipper: (-tipper.points, tipper.seat))


@dataclass(frozen=True)
class Reading:
    text: Wording
    answer: AnswerRecord | None


def questions_of(chronicle: Chronicle, seat: SeatId, language: str) -> list[Reading]:
    """Those of the nights after that player's death."""
    died = next((fall.round for fall in chronicle.falls if fall.seat == seat), chronicle.rounds)
    copies = {copy.key: copy for copy in QuestionCopy.objects.filter(game=chronicle.game)}
    answers = {a.question: a for a in chronicle.facts_of(AnswerRecord) if a.seat == seat}
    return [
        Reading(wording_of(copies[asked.question], language), answers.get(asked.question))
        for asked in chronicle.facts_of(QuestionRecord)
        if asked.round > died
    ]
