"""What the host enters is saved as rows, once, or is refused with the reason."""

import pytest
from django.db import DatabaseError, connection

from games.models import CardEvent, ChoiceEvent, DeathEvent, Game, HandEvent, JournalEntry, Seat
from tests.support.evening import Evening


@pytest.fixture
def evening(stage):
    evening = Evening(stage, 5)
    evening.deal("lougawou dokte_fey resident resident resident")
    return evening


def rows(model, *fields):
    return list(model.objects.order_by("position", "pk").values_list(*fields))


def test_every_command_writes_its_records(evening):
    assert rows(CardEvent, "card")[:2] == [("lougawou",), ("dokte_fey",)]
    evening.choose("protect", "protect", 3)
    evening.choose("hunt", "pack", 2)
    assert rows(ChoiceEvent, "what", "actor", "targets") == [
        ("night.protect", 1, [3]),
        ("night.quarry", None, [2]),
    ]
    evening.choose("vote", "hands", hand=["1:0", "3:0", "0:1"])
    evening.answer("count", "confirm")
    assert {(1, 0), (3, 0), (0, 1)} <= {(a, t[0]) for a, t in rows(HandEvent, "actor", "targets")}
    assert rows(DeathEvent, "what", "targets") == [("death.attack", [2]), ("death.vote", [0])]
    assert Game.objects.get().finished_at is None
    assert not Seat.objects.filter(won=True).exists()

    evening.finish()
    assert Game.objects.get().winner == "town"
    assert sorted(Seat.objects.filter(won=True).values_list("number", flat=True)) == [1, 2, 3, 4]


def test_a_faulty_query_is_an_error_and_is_not_tried_again(evening, monkeypatch):
    def query(*arguments):
        connection.cursor().execute("SELECT * FROM no_such_table")

    monkeypatch.setattr("games.services.play.record_changes", query)
    with pytest.raises(DatabaseError, match="no_such_table"):
        evening.go_on()
    assert evening.step == "deal"


def test_undo_strands_no_row(evening):
    evening.choose("hunt", "pack", 2)
    evening.go_on_until("open_debate")
    assert Seat.objects.get(number=2).dead
    while evening.step != "hunt":
        evening.enter("undo")
    assert rows(DeathEvent, "what") == rows(ChoiceEvent, "what") == []
    assert not Seat.objects.get(number=2).dead


ILLEGAL = [
    ({"seat": 0}, "Anaïs cannot be chosen (in the pack)"),
    ({"seat": 99}, "makes no sense"),
    ({"seat": "²"}, "makes no sense"),
    ({"seat": []}, "Choose 1 player"),
    ({"seat": 2, "step": "vote"}, "cannot be entered at this point"),
    ({"seat": 2, "prompt": "old"}, "already moved on"),
]


def test_an_illegal_or_stale_entry_changes_nothing_and_says_why(evening):
    evening.go_on_until("hunt")
    before = Game.objects.get().state, JournalEntry.objects.count()
    usual = {"prompt": evening.view.prompt_id, "step": "hunt", "verb": "pack"}
    for fields, why in ILLEGAL:
        response = evening.send("answer", **usual | fields)
        assert response.status_code == 409, fields
        assert why in response.text
        assert (Game.objects.get().state, JournalEntry.objects.count()) == before


def test_an_entry_sent_twice_counts_once_and_says_so(evening):
    fields = {"prompt": evening.view.prompt_id, "step": "deal", "verb": "on"}
    evening.do("answer", **fields)
    assert "It counts once" in evening.send("answer", **fields).text
    assert evening.step == "election"


def test_impossible_totals_are_refused(evening):
    evening.choose("hunt", "pack", 2)
    evening.go_on_until("vote")
    totals = {"prompt": evening.view.prompt_id, "total-0": 3, "total-1": 2}
    assert "only 4 players" in evening.send("answer", step="vote", verb="totals", **totals).text


def test_every_screen_says_when_the_debates_time_is_up_and_a_pause_holds_it(evening):
    screen = evening.arrive().connect(evening.screen)
    evening.choose("hunt", "pack", 2)
    evening.go_on_until("debate")
    evening.let_pass(100)
    evening.do("pause", paused=1)
    evening.let_pass(500)
    assert 'data-seconds="80"' in screen.shows("heading")
    evening.do("pause", paused=0)
    evening.let_pass(79)
    assert "Time is up" not in screen.shows("heading")
    evening.let_pass(1)
    assert "Time is up" in screen.shows("heading")


def test_a_player_leaves_from_their_phone_and_no_undo_brings_them_back(evening):
    evening.go_on()
    assert evening.tap(evening.phones[3], "leave").status_code == 204
    evening.enter("undo")
    assert Seat.objects.get(number=3).left
