import pytest

from games import engine
from games.engine import Refused
from games.engine.basics.clock import Timer
from games.engine.commands import Pause, Undo, Wake, next_deadline
from games.engine.options import Choice
from tests.support.scenarios import played


@pytest.fixture
def table():
    """A debate that started at 1000 seconds."""
    table = played(
        "deal lougawou Ana:lougawou Ben:resident Cy:resident Dee:resident; night; pack Dee; dawn"
    )
    table.answer(Choice("start_debate"))
    return table


def at(table, now, command=None):
    table.now = now
    table.send(command or Wake())
    return engine.public_view(table.game)


def test_the_debate_lasts_three_minutes_and_then_waits_for_the_host(table):
    assert at(table, 1179).timer == Timer(ends_at=1_180_000)
    assert next_deadline(table.game) == 1180
    room = at(table, 1180)
    assert (room.moment, room.timer, table.step) == ("time_up", None, "debate")


def test_a_pause_stops_the_clock(table):
    at(table, 1100, Pause(True))
    assert at(table, 5000).timer == Timer(seconds_left=80)
    assert next_deadline(table.game) is None
    with pytest.raises(Refused):
        table.send(Pause(True))
    assert at(table, 6000, Pause(False)).timer == Timer(ends_at=6_080_000)


def test_going_on_with_the_game_ends_a_pause(table):
    at(table, 1100, Pause(True))
    table.answer(Choice("extend"))
    assert table.game.clock.paused
    table.answer(Choice("open_vote"))
    assert not table.game.clock.paused


@pytest.mark.parametrize(("now", "ends"), [(1100, 1240), (1300, 1360)])
def test_an_extension_gives_a_whole_minute(table, now, ends):
    at(table, now)
    table.answer(Choice("extend"))
    room = engine.public_view(table.game)
    assert (room.moment, room.timer) == ("debate", Timer(ends_at=ends * 1000))


def test_undoing_the_votes_opening_gives_the_debate_the_time_it_had(table):
    at(table, 1100)
    table.answer(Choice("open_vote"))
    at(table, 1500)
    table.host(Undo)
    assert next_deadline(table.game) == 1580


@pytest.mark.parametrize(("now", "deadline"), [(1150, 1180), (1200, None)])
def test_undoing_something_else_does_not_set_the_clock_back(table, now, deadline):
    table.then("elect Ben")
    at(table, now)
    table.host(Undo)
    assert next_deadline(table.game) == deadline
