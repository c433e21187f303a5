import pytest

from games import engine
from games.engine import Refused
from games.engine.commands import Abandon, EnterLeaving, Undo
from games.engine.options import Choice
from games.engine.rulesets.lougawou.town import Mayor
from tests.support.scenarios import played

FIVE = "deal lougawou Ana:lougawou Ben:manman_dlo Cy:resident Dee:resident Eli:resident"


def undo_all(table):
    steps = []
    while undo := engine.host_view(table.game).undo:
        steps.append(undo.step)
        table.host(Undo)
    return steps


def test_undo_takes_back_a_choice_and_what_a_phone_learnt_from_it():
    table = played(f"{FIVE}; night; look Ana")
    assert engine.seat_view(table.game, 1).facts
    table.host(Undo)
    assert table.step == "look"
    assert engine.seat_view(table.game, 1).facts == ()


def test_undo_says_what_it_takes_back_and_whether_another_screen_showed_it():
    table = played(f"{FIVE}; night; look Ana")
    undo = engine.host_view(table.game).undo
    assert (undo.step, undo.choice, undo.shown) == ("look", Choice("look", (0,)), True)
    assert not engine.host_view(table.then("pack Cy").game).undo.shown
    assert engine.host_view(table.then("dawn").game).undo.shown


def test_undo_goes_back_over_one_nightfall_and_no_further_than_that_round():
    table = played(f"{FIVE}; night; pack Cy; dawn; vote; night")
    assert undo_all(table) == [
        *("nightfall", "vote", "debate", "open_debate", "morning", "dawn", "hunt", "look"),
    ]
    assert (table.game.round, table.step) == (1, "look")
    with pytest.raises(Refused, match="nothing_to_undo"):
        table.host(Undo)


def test_the_unannounced_end_can_be_undone_and_the_announced_one_cannot():
    table = played(f"{FIVE}; night; pack Cy; dawn")
    table.answer(Choice("hands", hands=((1, 0),)))
    table.answer(Choice("confirm"))
    assert table.step == "end"
    table.host(Undo)
    table.then("expect playing; expect dead Cy")
    table.answer(Choice("confirm"))
    table.settle()
    with pytest.raises(Refused, match="over"):
        table.host(Undo)


def test_a_leaving_from_a_phone_outlasts_every_undo():
    table = played(f"{FIVE}; night; pack Cy; dawn; leave Dee")
    undo_all(table)
    assert table.step == "deal"
    assert table.game.living() == [0, 1, 2, 4]


def test_a_dead_player_who_left_has_left_alive_once_the_death_is_undone():
    table = played(f"{FIVE}; night; pack Cy; dawn; leave Cy")
    table.host(Undo)
    table.settle()
    table.then("expect dead")
    assert engine.public_view(table.game).faces[2].status == "left"


def test_a_leaving_that_the_host_entered_can_be_taken_back():
    table = played(f"{FIVE}; elect Ana")
    table.host(EnterLeaving, 0)
    assert table.step == "end"
    table.host(Undo)
    table.then("expect playing; expect mayor Ana")


def test_lots_differ_between_games_but_not_after_an_undo():
    elected = set()
    for seed in "abcdefghijkl":
        table = played(FIVE, seed)
        table.answer(Choice("elect", (1, 2, 3)))
        first = table.game.marked(Mayor)
        table.host(Undo)
        table.answer(Choice("elect", (3, 2, 1)))
        assert table.game.marked(Mayor) == first
        elected.update(first)
    assert elected == {1, 2, 3}


def test_an_abandoned_game_is_over_with_no_winner():
    table = played(f"{FIVE}; night")
    table.host(Abandon)
    ending = engine.public_view(table.game).ending
    assert (ending.side, ending.winners) == ("abandoned", frozenset())
