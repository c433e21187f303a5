import json
from collections import Counter
from dataclasses import asdict
from itertools import islice

import pytest

from games import engine
from games.engine import Refused
from games.engine.commands import Answer, HostCommand, Leave, Reply, Undo
from games.engine.options import Choice
from games.engine.recording import records_of
from games.engine.surveys.survey import open_survey
from tests.support.random_games import (
    WALKED,
    play_randomly,
    random_game,
    random_hostless_game,
    walks,
)

every_rule_set = pytest.mark.parametrize("rules", engine.RULE_SETS)
#: How far a game is followed by the tests that save it after every command.
COSTLY_COMMANDS = 150


@pytest.mark.parametrize("rules", WALKED)
def test_games_end_and_nobody_dies_twice_or_comes_back_unless_revived(rules):
    for walk in walks(rules):
        gone, prompts = set(), {walk.moments[0].prompt}
        for moment in walk.moments[1:]:
            if isinstance(moment.command, Leave):
                gone.add(moment.command.seat)
            if isinstance(moment.command, HostCommand):
                assert moment.prompt not in prompts
                prompts.add(moment.prompt)
            assert gone <= moment.left
            assert moment.recorded_deaths == Counter(moment.dead) + moment.revivals
        assert walk.game.board.ending is not None


@pytest.mark.parametrize("rules", WALKED)
def test_the_random_games_reach_every_card_and_ending(rules):
    games, cards = [walk.game for walk in walks(rules)], engine.RULE_SETS[rules].cards
    assert {card for game in games for card in game.dealt} == {*cards, *engine.OWN_KEYS}
    assert {game.board.ending.side for game in games} >= {card.faction for card in cards.values()}


@pytest.mark.parametrize("rules", WALKED)
def test_the_random_games_reach_every_correction_and_combination_of_house_rules(rules):
    games = [walk.game for walk in walks(rules)]
    house_rules = sum(setting.is_house_rule for setting in engine.RULE_SETS[rules].settings)
    assert len({game.settings.house_rules for game in games}) == 2**house_rules
    made = {event.phrase.name for game in games for event in game.log if event.is_correction}
    assert len(made) == {"lougawou": 7, "werewolves": 4}[rules]


@pytest.mark.parametrize("rules", WALKED)
def test_no_two_living_players_ever_hold_a_card_that_cannot_be_repeated(rules):
    for walk in walks(rules):
        for moment in walk.moments:
            twice = [card for card, count in moment.held.items() if count > 1]
            assert all(map(walk.game.rules.can_repeat, twice))


@pytest.mark.parametrize("rules", WALKED[:1])
def test_the_random_games_reach_pelee(rules):
    favoured, verdicts = set(), set()
    for walk in walks(rules):
        for record in records_of(walk.game).own:
            json.dumps(asdict(record))
            favoured |= {record.favoured} if record.kind == "eruption" else set()
            verdicts |= {record.verdict} if record.kind == "answer" else set()
    assert favoured == {"town", "pack", ""}
    assert verdicts == {"right", "wrong", "silent"}


@every_rule_set
@pytest.mark.parametrize("seed", range(15))
def test_saving_refusing_and_undoing_lose_nothing(rules, seed):
    game, random = (random_game if seed < 12 else random_hostless_game)(rules, seed)
    for command, now in islice(play_randomly(game, random), COSTLY_COMMANDS):
        saved = engine.save(game)
        copy = engine.load(saved)
        assert copy == game, "a saved game is the same game"
        repeat_and_send_illegal_commands(game, command, now)
        assert engine.save(game) == saved, "a refused command changes nothing"
        undo_and_enter_again(copy, command, now)
        assert (copy.board, copy.log) == (game.board, game.log), "it comes to the same"


def repeat_and_send_illegal_commands(game, command, now):
    wrong = [
        Answer(game.prompt_id, step.key, Choice(option.verb, (len(game.seats),)))
        for step in game.decisions() + game.corrections()
        for option in step.options(game)
    ]
    survey = open_survey(game)
    if isinstance(command, Reply) and survey and survey.token(game) == command.token:
        # A ballot can be changed, so the same tap again is taken, and changes nothing.
        engine.apply(game, command, now)
    elif isinstance(command, HostCommand | Leave | Reply):
        wrong.append(command)
    for attempt in wrong:
        with pytest.raises(Refused):
            engine.apply(game, attempt, now)


def undo_and_enter_again(game, command, now):
    # A quiz that was cut short stays closed, so that entry cannot be made twice.
    if (
        isinstance(command, Answer)
        and not command.choice.verb.startswith("cut_")
        and game.undo_points
    ):
        engine.apply(game, Undo(game.prompt_id), now)
        engine.apply(game, Answer(game.prompt_id, command.step, command.choice), now)
