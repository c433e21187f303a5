"""How the night resolves, and the morning's news."""

from dataclasses import dataclass, field

from games.engine.basics.causes import Cause
from games.engine.basics.phases import Phase
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud, secret
from games.engine.options import ANNOUNCE, DAWN, Choice, Option
from games.engine.state import Decision, GameState, Step
from games.engine.steps.night import (
    Attack,
    Precedence,
    Protection,
    attacks_on_the_living,
    stopped_by,
)

from .deaths import AFTER_DEATHS, bury, set_off, turned, with_bankruptcies
from .events import LougawouEvent
from .pelee import gauge, quiz
from .pelee.protections import protections_of
from .pelee.quiz import DawnRequest, QuizStage

#: The stages of the quiz for which dawn waits.
AWAITED = (QuizStage.QUESTION, QuizStage.EXPLANATION)


@dataclass
class Outcome:
    """The attacks that were stopped, each with what stopped it, and the deaths in seat order."""

    stopped: list[tuple[Attack, Protection]] = field(default_factory=list)
    deaths: dict[SeatId, Cause] = field(default_factory=dict)


def outcome(game: GameState) -> Outcome:
    """What tonight's choices come to. It changes nothing, so the host can be shown it first."""
    result = Outcome()
    for attack in attacks_on_the_living(game):
        if protection := stopped_by(game, attack, protections_of(game, attack.target)):
            result.stopped.append((attack, protection))
        else:
            result.deaths.setdefault(attack.target, attack.cause)
    # The log tells what replaced an attack before the attacks that merely failed.
    result.stopped.sort(key=lambda pair: pair[1].precedence != Precedence.REPLACES_THE_ATTACK)
    result.deaths = dict(sorted(with_bankruptcies(game, result.deaths).items()))
    return result


def _news(result: Outcome) -> Phrase:
    name = LougawouEvent.NIGHTS_DEAD if result.deaths else "morning.quiet"
    return Phrase(name, who=tuple(result.deaths))


@dataclass(frozen=True)
class Dawn(Decision, key="dawn"):
    """The calls are over, and the host says when the night is."""

    def script(self, game: GameState) -> list[Line]:
        return [secret("dawn.ready")]

    def options(self, game: GameState) -> list[Option]:
        return [DAWN]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if quiz.stage(game) in AWAITED:
            game.edit_undoable(DawnRequest).made = True
            return [LastQuestion()]
        return _break_day(game)


@dataclass(frozen=True)
class LastQuestion(Decision, key="last_question"):
    """Dawn waits for the open question and its explanation. The host may cut either short."""

    def script(self, game: GameState) -> list[Line]:
        return [secret("dawn.waits" if quiz.stage(game) in AWAITED else "dawn.ready")]

    def options(self, game: GameState) -> list[Option]:
        stage = quiz.stage(game)
        if stage not in AWAITED:
            return [Option(verb=DAWN.verb, asked=True)]
        return [
            Option(verb=DAWN.verb, barred=f"barred.{stage}", asked=True),
            Option(verb=f"cut_{stage}", weighty=True),
        ]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        return _break_day(game)


def _break_day(game: GameState) -> list[Step]:
    quiz.end(game)
    game.board.phase = Phase.DAWN
    return []


@dataclass(frozen=True)
class Morning(Decision, key="morning"):
    """The host sees the night's dead. They die, for every other screen, at the announcement."""

    def script(self, game: GameState) -> list[Line]:
        return [aloud("morning.say"), Line(_news(outcome(game)))]

    def options(self, game: GameState) -> list[Option]:
        return [ANNOUNCE]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        result = outcome(game)
        for attack, protection in result.stopped:
            protection.after_stopping(game, attack)
        gauge.rise(game, gauge.MORNING)
        bury(game, result.deaths)
        game.board.phase = Phase.DAY
        game.board.moment = "morning"
        game.announce(_news(result))
        look_again = [] if game.without_phones else [aloud("morning.look")]
        cards = (line for seat in result.deaths for line in turned(game, seat))
        game.board.cue = (*cards, *look_again)
        return [*set_off(game, result.deaths), *AFTER_DEATHS]
