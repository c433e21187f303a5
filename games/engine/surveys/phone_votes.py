"""What a host has to do at a vote on phones. These take the place of the step on the console."""

from dataclasses import dataclass
from typing import cast

from games.engine.basics.notes import NightNotes
from games.engine.basics.phrases import Line, Phrase, SeatId, secret
from games.engine.options import Aimed, Choice, Hands, Option, Pick
from games.engine.state import Decision, GameState, Step
from games.engine.steps.targets import targets

from .by_day import DayTopic, ShownHands, YesOrNo
from .survey import Survey, Surveys, open_survey, take_closed
from .topic import YES

CLOSE = Option(verb="close_ballots", weighty=True)
BY_HAND = Option(verb="by_hand")
NO_HAND = Option(verb="no_hand")


@dataclass
class ByHand(NightNotes, key="by_hand"):
    """The step that the host has taken back from the phones."""

    step: Decision | None = None


def without_a_phone(game: GameState) -> tuple[SeatId, ...]:
    return tuple(seat for seat in game.living() if seat in game.phoneless)


def hold_vote(game: GameState, topic: DayTopic) -> list[Step] | None:
    """Open its survey, or fold it once it has closed and the host has no hand to add."""
    closed = game.read_undoable(Surveys).closed
    if closed is None:
        if topic.voters(game) and game.read_undoable(ByHand).step != topic.step:
            game.edit_undoable(ShownHands).hands = ()
            Survey.start(game, topic)
    elif not without_a_phone(game):
        take_closed(game)
        return topic.fold(game, topic.answers(game, closed.ballots))
    return None


def hosts_part(game: GameState, step: Decision) -> Decision:
    """What the host enters at that step: the step itself, unless the phones have it."""
    for survey, part in (
        (open_survey(game), AwaitBallots),
        (game.read_undoable(Surveys).closed, AddHands),
    ):
        if survey and (topic := cast("DayTopic", survey.topic)).step == step:
            return part(topic)
    return step


@dataclass(frozen=True)
class AwaitBallots(Decision, key="ballots"):
    """The host may close the survey, take a show of hands instead, or give the vote up as usual."""

    topic: DayTopic

    def script(self, game: GameState) -> list[Line]:
        about = self.topic.about(game)
        return [
            *([Line(about)] if about else []),
            Line(Phrase(self.topic.call(game))),
            *([secret("ballots.phoneless", *seats)] if (seats := without_a_phone(game)) else []),
        ]

    def options(self, game: GameState) -> list[Option]:
        buttons = (each for each in self.topic.step.options(game) if not isinstance(each, Aimed))
        return [CLOSE, BY_HAND, *buttons]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        step, survey = self.topic.step, cast("Survey", open_survey(game))
        if choice.verb == CLOSE.verb:
            survey.end(game)
            return [step]
        survey.close(game)
        if choice.verb == BY_HAND.verb:
            game.edit_undoable(ByHand).step = step
            return [step]
        return step.resolve(game, choice)


@dataclass(frozen=True)
class AddHands(Decision, key="add_hands"):
    """The hands of those with no phone, raised before any ballot is shown."""

    topic: DayTopic

    def script(self, game: GameState) -> list[Line]:
        return [Line(Phrase(f"add_hands.{self.topic.key}", who=without_a_phone(game)))]

    def options(self, game: GameState) -> list[Option]:
        voters = without_a_phone(game)
        if isinstance(self.topic, YesOrNo):
            among = targets(game, lambda seat: "" if seat in voters else "barred.has_phone")
            return [Pick(verb="add_ayes", targets=among, count=None), NO_HAND]
        usual = next(each for each in self.topic.step.options(game) if isinstance(each, Hands))
        double = usual.double if usual.double in voters else None
        return [Hands(verb="add_hands", targets=usual.targets, voters=voters, double=double)]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        answers = self.topic.answers(game, cast("Survey", take_closed(game)).ballots)
        return self.topic.fold(
            game, answers | dict(choice.hands) | dict.fromkeys(choice.seats, YES)
        )
