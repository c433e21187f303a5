from dataclasses import replace

import pytest

from games.engine.commands import Reply
from games.engine.recording import records_of
from games.engine.rulesets.lougawou.pelee.mountain import UnderAsh
from tests.engine.twins import can_tell
from tests.support.scenarios import played

DEAL = (
    "deal lougawou Ana:lougawou Ben:lougawou Cy:tanbouye Dee:resident Eli:resident Flo:resident "
    "Gus:resident Hal:resident"
)
SECOND_NIGHT = f"{DEAL}; night; pack Hal; dawn; vote Cy>Ana; night"
ANA, CY = 0, 2


def twins(text, *secrets):
    return [played(text.format(secret)) for secret in secrets]


def test_an_answer_is_known_to_its_player_alone():
    one, other = twins(SECOND_NIGHT, "", "")
    one.open_question()
    other.open_question()
    one.tap(ANA, "right")
    assert can_tell(one, other) == {"Ana"}


def test_points_that_leave_the_lean_alone_are_known_to_their_player_alone():
    text = SECOND_NIGHT + "; quiz Ana:right Hal:{}"
    assert can_tell(*twins(text, "right", "wrong")) == {"Hal"}


def test_the_lean_is_known_to_the_dead_and_only_at_night():
    one, other = twins(SECOND_NIGHT + "; quiz Ana:{}; pack Gus", "right", "wrong")
    assert can_tell(one, other) == {"Ana", "Hal"}
    assert can_tell(one.then("dawn"), other.then("dawn")) == set()


@pytest.mark.parametrize("answers", ["Ana:wrong", ""])
def test_nobody_knows_the_coming_eruption_until_its_launch(answers):
    one, other = twins(SECOND_NIGHT + "; quiz {}; pack Gus; dawn; vote", "Ana:right", answers)
    assert can_tell(one.then("expect alert yes"), other) == set()
    assert records_of(one.game) == records_of(other.game)
    assert "room" in can_tell(one.then("erupt strong"), other.then("erupt strong"))


def test_no_view_tells_the_right_answer_before_the_question_closes():
    one, other = (played(SECOND_NIGHT, questions=[("q", right)]) for right in (0, 3))
    for table in (one, other):
        table.open_question()
        table.send(Reply(ANA, table.panel(ANA, "quiz").token, 1))
    assert can_tell(one, other) == set()
    one.wait()
    other.wait()
    assert can_tell(one, other) == {"Ana", "Hal"}


def test_the_host_cannot_tell_how_many_are_answering():
    one, other = twins(SECOND_NIGHT + "; quiz {}", "Ana:right Hal:right", "")
    assert "host" not in can_tell(one, other)


@pytest.mark.parametrize("side", ["pack", "nobody"])
def test_her_choice_is_known_to_the_host_and_shows_on_no_other_phone(side):
    text = DEAL + "; night; pack Cy; dawn; side {}; vote Ana>Hal; night"
    one, other = twins(text, "town", side)
    assert can_tell(one, other) == {"host", "Cy"}
    for table in (one, other):
        table.open_question()
        table.tap(CY, "right")
    assert can_tell(one, other) == {"host", "Cy"}
    assert replace(one.panel(CY, "quiz"), lean="") == replace(other.panel(CY, "quiz"), lean="")


def test_the_phone_of_a_tanbouye_who_helps_nobody_shows_a_result_that_is_not_recorded():
    one, other = twins(DEAL + "; night; pack Cy; dawn; side {}; vote; night", "town", "nobody")
    for table in (one, other):
        table.open_question()
        table.tap(CY, "right")
        table.wait()
    assert replace(one.panel(CY, "quiz"), lean="level") == other.panel(CY, "quiz")
    assert other.panel(CY, "quiz").verdict == "right"
    assert other.game.permanent_notes["answers"].questions[0].answers == ()


def test_nobody_knows_whom_the_ash_covers():
    text = SECOND_NIGHT + "; quiz Ana:wrong; pack Gus; dawn; vote"
    one, other = twins(text, "", "")
    other.game.seed = "another lot"
    for table in (one, other):
        table.then("erupt weak; night").game.seed = "the same prompt ids"
    assert one.game.marked(UnderAsh) != other.game.marked(UnderAsh)
    assert can_tell(one, other) == set()
