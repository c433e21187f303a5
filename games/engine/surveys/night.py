"""The course of a night with no host: which wave comes next, and what each call gets from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from games.engine.basics.notes import NightNotes
from games.engine.options import ON, Choice
from games.engine.state import Decision, GameState
from games.engine.steps.calls import Call

from .hunches import note_opinions
from .survey import Survey
from .waves import Wave


@dataclass
class WavesTonight(NightNotes, key="waves"):
    #: How many of the rule set's waves have been held, or found not to be due.
    passed: int = 0
    closed: tuple[Survey, ...] = ()
    #: How much of the log the players have had as private lines.
    read: int = 0


def opens_wave(game: GameState, waves: Sequence[type[Wave]]) -> bool:
    """Whether a wave has opened: the first of these that is due and has not been held."""
    tonight = game.edit_undoable(WavesTonight)
    for wave in waves[tonight.passed :]:
        tonight.passed += 1
        if wave.is_held(game):
            since = tonight.read if tonight.closed else len(game.log)
            Survey.start(game, wave.tonight(game, since))
            tonight.read = len(game.log)
            return True
    return False


def keep_ballots(game: GameState, survey: Survey) -> None:
    """A wave has closed. Its calls take their choices from it as the agenda reaches them."""
    wave, ballots = cast("Wave", survey.topic), survey.ballots
    game.edit_undoable(WavesTonight).closed += (survey,)
    opinions = [
        (seat, *opinion)
        for seat in wave.voters(game)
        if seat in ballots
        for opinion in wave.opinions(game, seat, ballots[seat])
    ]
    note_opinions(game, opinions)
    wave.after_closing(game, ballots)


def choice_at(game: GameState, step: Decision) -> Choice:
    """What the waves say of that step. At one that asks nothing, the table just goes on."""
    for survey in game.read_undoable(WavesTonight).closed:
        wave = cast("Wave", survey.topic)
        if isinstance(step, Call) and step in wave.calls:
            return wave.choice(game, step, survey.ballots)
    return Choice(ON.verb)
