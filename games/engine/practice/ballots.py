"""What practice players tap at a survey. They choose as they would before a host."""

from collections.abc import Collection, Mapping
from random import Random

from games.engine.basics.phrases import SeatId
from games.engine.commands import Reply
from games.engine.options import ON, Choice, Option
from games.engine.state import Decision, GameState
from games.engine.surveys.answer_wave import PEEK, TRUST, AnswerWave
from games.engine.surveys.by_day import DayTopic, Debating, Ready, Voting, YesOrNo
from games.engine.surveys.picking_wave import PickingWave
from games.engine.surveys.survey import Survey
from games.engine.surveys.topic import NO, NOBODY, YES
from games.engine.surveys.waves import Wave

from .player import PracticePlayer, draw
from .table import PracticeTable
from .tactics import TACTICS

#: The odds, each night, that whoever may peek does.
PEEKS = 0.7
#: The odds that an idle player trusts someone on whom they have no lead.
TRUSTS = 0.6


def ballots(
    game: GameState, survey: Survey, random: Random, seats: Collection[SeatId]
) -> list[Reply]:
    """The taps of those of these seats that are awaited. None comes after one that closes it."""
    awaited = [seat for seat in survey.awaited(game) if seat in seats]
    if not awaited or game.clock.paused:
        return []
    topic, token = survey.topic, survey.token(game)
    table = PracticeTable(game, [], random, TACTICS[game.rules.key].hunches(game))
    if isinstance(topic, Wave):
        return [
            Reply(seat, token, position)
            for seat, answers in _in_wave(game, table, topic, awaited).items()
            for position in topic.positions_of(game, seat, answers)
        ]
    assert isinstance(topic, DayTopic)
    replies, cast = [], dict(survey.ballots)
    people = (seat for seat in topic.voters(game) if seat not in seats)
    if isinstance(topic, Debating) and any(cast.get(seat) != (YES,) for seat in people):
        # They cannot talk, so they leave a person all the time that they want.
        return []
    for seat, answer in _by_day(game, table, topic, awaited).items():
        replies.append(Reply(seat, token, topic.position_of(game, answer)))
        cast[seat] = (answer,)
        if topic.is_settled(game, cast):
            break
    return replies


def _choose(game: GameState, table: PracticeTable, step: Decision, options: list[Option]) -> Choice:
    tactic = TACTICS[game.rules.key].steps.get(step.key, PracticeTable.usual)
    return tactic(table.offered(options)) or Choice(ON.verb)


def _by_day(
    game: GameState, table: PracticeTable, topic: DayTopic, awaited: list[SeatId]
) -> Mapping[SeatId, int]:
    if isinstance(topic, Ready):
        return {seat: YES for seat in awaited if seat in game.seen}
    choice = _choose(game, table, topic.step, topic.step.options(game))
    if isinstance(topic, Debating):
        for accused in choice.seats:
            if keenness := {n: table.player(n).blame(accused) for n in awaited if n != accused}:
                return {draw(table.random, keenness)[0]: accused}
        return dict.fromkeys(awaited, YES)
    if isinstance(topic, YesOrNo):
        return {seat: YES if seat in choice.seats else NO for seat in awaited}
    if isinstance(topic, Voting):
        return {seat: dict(choice.hands).get(seat, NOBODY) for seat in awaited}
    return dict.fromkeys(awaited, choice.seats[0] if choice.seats else NOBODY)


def _in_wave(
    game: GameState, table: PracticeTable, wave: Wave, awaited: list[SeatId]
) -> dict[SeatId, list[int]]:
    choices: dict[Decision, Choice] = {}
    answers = {}
    for seat in awaited:
        call, player = wave.turn_of(game, seat), table.player(seat)
        if call and call not in choices:
            choices[call] = _choose(game, table, call, wave.options(game, call))
        choice = choices[call] if call else None
        if isinstance(wave, AnswerWave):
            answers[seat] = _yes_or_no(game, table, wave, player, choice)
        elif isinstance(wave, PickingWave):
            answers[seat] = _picks(table, wave, player, choice)
    return answers


def _picks(
    table: PracticeTable, wave: PickingWave, player: PracticePlayer, choice: Choice | None
) -> list[int]:
    picks: list[int] = []
    if choice:
        picks = [*choice.seats, *(at for by, at in choice.hands if by == player.seat)]
        if not picks and wave.offers_nobody:
            return [NOBODY]
    suspects = {seat: player.blame(seat) for seat in wave.among if seat not in picks}
    return [*picks, *draw(table.random, suspects, wave.size - len(picks))]


def _yes_or_no(
    game: GameState,
    table: PracticeTable,
    wave: AnswerWave,
    player: PracticePlayer,
    choice: Choice | None,
) -> list[int]:
    answers = []
    call = wave.turn_of(game, player.seat)
    for question in wave.questions(game, player.seat):
        if question.name == TRUST:
            yes = not player.has_a_lead_on(question.who[0]) and table.chance(TRUSTS)
        elif question.name == PEEK or not (call and choice):
            yes = table.chance(PEEKS)
        elif question.who:
            yes = choice.seats == question.who
        else:
            yes = choice.verb == call.options(game)[-1].verb
        answers.append(YES if yes else NO)
    return answers
