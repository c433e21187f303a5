"""Voting on phones at a table that has a host."""

import pytest

from games import engine
from games.engine import EnterLeaving, Leave, Refused, SetPhones, Undo
from tests.engine.hostless import Table


def step(table):
    return engine.host_view(table.game).prompt.step


def go_on_until(table, wanted):
    while step(table) != wanted:
        options = engine.host_view(table.game).prompt.options
        if options[0].verb == "pack":
            table.enter("pack", "Hal")
        else:
            table.enter(options[0].verb)


def at_the_vote(cards="lougawou", **options):
    table = Table("lougawou", cards, phone_votes=1, **options)
    table.enter("on")
    table.enter("skip_election")
    go_on_until(table, "debate")
    table.enter("open_vote")
    return table


def at_a_trial(**options):
    table = Table("werewolves", "werewolf", phone_votes=1, **options)
    go_on_until(table, "talk")
    for verb, name in (("accuse", "Cy"), ("propose", "Ben"), ("second", "Dee")):
        table.enter(verb, name)
    return table


def undo(table):
    table.send(Undo(table.game.prompt_id))


def test_the_phones_vote_and_the_host_confirms_the_count():
    table = at_the_vote()
    table.at("call.vote", **dict.fromkeys(table.living, "Gus") | {"Gus": "Ana"})
    assert (step(table), table.hands) == ("ballots", None)
    table.wait(3)
    assert (step(table), list(table.hands), table.logged("death.vote")) == (
        "count",
        ["Gus", "Ana"],
        [],
    )
    table.enter("confirm")
    kinds = [each.kind for each in engine.public_view(table.game).announcements]
    assert kinds[-2:] == ["count", "death"]


def test_the_host_is_shown_no_ballot_while_the_vote_is_open():
    views = []
    for target in ("Ben", "Cy"):
        table = at_the_vote()
        table.tap("Ana", target)
        views.append((engine.host_view(table.game), engine.public_view(table.game)))
    assert views[0] == views[1]


def test_no_countdown_is_played_for_phones():
    kinds = {each.kind for each in engine.public_view(at_the_vote().game).announcements}
    assert ("call" in kinds, "countdown" in kinds) == (True, False)


def test_the_host_closes_it_and_adds_those_with_no_phone_before_any_hand_is_shown():
    table = at_the_vote(phoneless=["Ben", "Cy"])
    assert table.named(table.room().voters) == ["Ana", "Dee", "Eli", "Flo", "Gus"]
    table.tap("Ana", "Dee")
    table.enter("close_ballots")
    assert (step(table), table.hands) == ("add_hands", None)
    with pytest.raises(Refused, match="no_hand"):
        table.enter("add_hands", hands=[("Eli", "Gus")])
    table.enter("add_hands", hands=[("Ben", "Gus"), ("Cy", "Gus")])
    assert table.hands == {"Gus": ["Ben", "Cy"], "Dee": ["Ana"]}
    table.enter("confirm")
    assert table.logged("death.vote") == [["Gus"]]


def test_a_yes_or_no_on_an_accusation():
    table = at_a_trial(phoneless=["Gus"])
    table.at("call.verdict", Ana="yes", Ben="yes", Dee="yes", Eli="no")
    table.wait(30)
    table.enter("add_ayes", "Gus")
    table.enter("confirm")
    assert table.logged("death.vote") == [["Cy"]]


@pytest.mark.parametrize(("phoneless", "event"), [([], "mayor.elected"), (["Gus"], "mayor.drawn")])
def test_standing_for_mayor(phoneless, event):
    table = Table("lougawou", "lougawou", phone_votes=1, phoneless=phoneless)
    table.enter("on")
    table.at("call.stand", Ben="yes", Cy="no")
    table.wait(20)
    if phoneless:
        table.enter("add_ayes", "Gus")
    assert (step(table), len(table.logged(event))) == ("nightfall", 1)


def test_the_host_can_ask_again_who_stands():
    table = Table("lougawou", "lougawou", phone_votes=1)
    table.enter("on")
    table.wait(20)
    table.enter("ask_who_stands", step="ask_who_stands")
    table.at("call.stand", Ben="yes")
    table.enter("close_ballots")
    assert table.logged("mayor.elected") == [["Ben"]]


def test_the_host_can_go_back_to_a_show_of_hands():
    table = at_the_vote()
    table.enter("by_hand")
    assert (step(table), table.panel("Ana")) == ("vote", None)
    assert engine.public_view(table.game).announcements[-1].kind == "countdown"


def test_a_table_with_no_phone_votes_by_hand():
    table = at_a_trial(phoneless=["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"])
    assert step(table) == "ballot"


def test_a_seat_that_loses_its_phone_is_no_longer_awaited():
    table = at_the_vote()
    table.at("call.vote", **dict.fromkeys(table.living[1:], "Ana"))
    table.send(SetPhones(frozenset({0})))
    table.wait(3)
    assert step(table) == "add_hands"


def test_undoing_another_entry_loses_no_ballot():
    table = at_the_vote()
    table.tap("Ana", "Ben")
    table.send(EnterLeaving(table.game.prompt_id, table.seat("Gus")))
    table.tap("Cy", "Ben")
    undo(table)
    table.enter("close_ballots")
    assert table.hands == {"Ben": ["Ana", "Cy"]}


def test_undoing_the_close_gives_the_vote_back_its_ballots_and_its_time():
    table = at_the_vote()
    table.tap("Ana", "Ben")
    table.wait(10)
    table.enter("close_ballots")
    table.wait(100)
    undo(table)
    table.wait(19)
    assert (step(table), table.named(table.room().done)) == ("ballots", ["Ana"])
    table.wait(1)
    assert step(table) == "count"


def test_counting_again_is_a_new_vote():
    table = at_the_vote()
    old = table.reply("Ana", "Ben")
    table.send(old)
    table.enter("close_ballots")
    table.enter("recount")
    assert (table.room().done, table.hands) == ((), None)
    with pytest.raises(Refused, match="closed"):
        table.send(old)


def test_an_accusation_that_lapses_takes_its_vote_off_the_phones():
    table = at_a_trial()
    table.send(Leave(table.seat("Ben")))
    assert (step(table), table.panel("Ana")) == ("talk", None)


def test_a_vote_runs_on_over_an_end_that_is_still_unannounced():
    views = []
    for cards in ("lougawou", "resident lougawou"):
        table = at_the_vote(cards)
        table.send(Leave(0))
        views.append((engine.public_view(table.game), table.view("Cy")))
    assert views[0] == views[1]


def test_a_show_of_hands_takes_back_only_that_vote():
    table = Table("lougawou", "lougawou", phone_votes=1)
    for verb in ("on", "by_hand", "skip_election"):
        table.enter(verb)
    table.enter("ask_who_stands", step="ask_who_stands")
    assert table.call == "call.stand"


def test_the_hands_on_show_are_those_that_the_host_is_about_to_confirm():
    table = at_the_vote()
    table.at("call.vote", Ana="Ben", Cy="Ben")
    table.enter("close_ballots")
    table.send(Leave(table.seat("Cy")))
    assert table.hands == {"Ben": ["Ana"]}
