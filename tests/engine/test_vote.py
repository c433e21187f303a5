from collections import Counter
from itertools import product

import pytest

from games import engine
from games.engine import Refused
from games.engine.options import Choice, Target, Totals
from games.engine.rulesets.lougawou.town import Mayor
from tests.support.scenarios import played

SIX = "deal lougawou Ana:lougawou Ben:resident Cy:resident Dee:resident Eli:resident Flo:resident"
DAY = "night; pack Flo; dawn"


def script(table):
    lines = engine.host_view(table.game).prompt.script
    return [(line.phrase.name, line.phrase.who, line.phrase.number) for line in lines]


@pytest.mark.parametrize("mayor", [None, 0])
def test_totals_are_accepted_exactly_when_some_show_of_hands_gives_them(mayor):
    seats = range(4)
    option = Totals(
        verb="totals", targets=tuple(map(Target, seats)), voters=tuple(seats), double=mayor
    )
    possible = set()
    for hands in product(*([None, *(s for s in seats if s != voter)] for voter in seats)):
        counts = Counter(hands)
        possible.add((tuple(counts[s] for s in seats), None if mayor is None else hands[mayor]))

    accepted = set()
    for counts, hand in product(product(range(6), repeat=4), [None, *seats]):
        totals = tuple((seat, count) for seat, count in enumerate(counts) if count)
        try:
            option.check(Choice("totals", () if hand is None else (hand,), totals=totals))
        except Refused:
            continue
        accepted.add((counts, hand))
    assert accepted == possible


def test_the_result_is_shown_before_it_is_confirmed_with_the_mayors_hand_doubled():
    table = played(f"{SIX}; elect Ben; {DAY}")
    table.answer(Choice("totals", (2,), totals=((2, 2), (3, 2))))
    assert script(table) == [
        ("vote.tally", (2,), 3),
        ("vote.tally", (3,), 2),
        ("count.condemns", (2,), None),
    ]
    table.then("expect dead Flo").answer(Choice("confirm"))
    table.then("expect dead Flo Cy")


def test_a_count_can_be_entered_again_or_refused():
    table = played(f"{SIX}; {DAY}")
    table.answer(Choice("totals", totals=((2, 1),)))
    table.answer(Choice("recount"))
    table.answer(Choice("totals", totals=((3, 1),)))
    table.answer(Choice("refuse"))
    table.then("expect dead Flo; night")


def test_a_vote_with_no_hand_raised_is_a_refusal():
    table = played(f"{SIX}; {DAY}")
    table.answer(Choice("totals"))
    table.answer(Choice("confirm"))
    table.then("expect dead Flo; night")


def test_a_leaving_clears_unconfirmed_totals():
    table = played(f"{SIX}; {DAY}")
    table.answer(Choice("totals", totals=((2, 3),)))
    assert table.then("leave Dee").step == "vote"


def test_an_open_vote_loses_a_leavers_hand_and_the_hands_against_them():
    table = played(f"{SIX}; {DAY}")
    table.answer(Choice("hands", hands=((0, 3), (1, 3), (3, 4), (4, 2))))
    table.then("leave Dee")
    assert script(table) == [
        ("hands.voters_lost", (3,), None),
        ("vote.tally", (2,), 1),
        ("count.condemns", (2,), None),
    ]


TRIAL = "deal werewolves Ana:werewolf Ben:villager Cy:villager Dee:villager Eli:villager"
TRIAL += " Flo:villager; night; pack Flo; dawn"
ACCUSATION = [Choice("accuse", (0,)), Choice("propose", (1,)), Choice("second", (2,))]


@pytest.mark.parametrize(
    ("lines", "entries", "going", "step"),
    [
        (SIX, [], "leave Dee", "election"),
        (f"{SIX}; {DAY}", [Choice("open_vote")], "leave Dee", "vote"),
        (f"{SIX}; {DAY}", [Choice("totals", totals=((0, 2),))], "leave Dee", "vote"),
        (TRIAL, ACCUSATION, "leave Dee", "ballot"),
        (TRIAL, [*ACCUSATION, Choice("yes_total", totals=((0, 2),))], "eliminate Dee", "ballot"),
    ],
)
def test_the_host_is_told_why_a_count_starts_again(lines, entries, going, step):
    table = played(lines)
    for choice in entries:
        table.answer(choice)
    table.then(going)
    assert table.step == step
    assert ("hands.voters_lost", (3,), None) in script(table)


def test_an_election_by_hands_draws_lots_only_between_those_level_at_the_top():
    elected = set()
    for seed in "abcdefghij":
        table = played(SIX, seed)
        table.answer(Choice("elect_by_hands", totals=((0, 1), (1, 2), (2, 2))))
        elected.update(table.game.marked(Mayor))
    assert elected == {1, 2}


def test_an_election_by_hands_needs_a_possible_count():
    table = played(SIX)
    for totals in [(), ((0, 4), (1, 3))]:
        with pytest.raises(Refused):
            table.answer(Choice("elect_by_hands", totals=totals))
    table.answer(Choice("elect_by_hands", totals=((0, 6),)))
    table.then("expect mayor Ana")


def test_a_mayors_death_calls_an_election_and_a_leaving_does_not():
    assert played(f"{SIX}; elect Flo; {DAY}").step == "election"
    assert played(f"{SIX}; elect Ben; {DAY}; leave Ben").step == "open_debate"


def test_lots_settle_a_pack_that_is_evenly_divided():
    deal = "deal lougawou Ana:lougawou Ben:lougawou Cy:resident Dee:resident Eli:resident"
    dead = set()
    for seed in "abcdefghij":
        game = played(f"{deal}; night; point Ana>Cy Ben>Dee; dawn", seed).game
        dead.add(tuple(number for number, seat in enumerate(game.seats) if seat.death))
    assert dead == {(2,), (3,)}


@pytest.mark.parametrize(("going", "step"), [("leave", "talk"), ("eliminate", "end")])
def test_nobody_is_told_to_count_again_when_there_is_no_more_to_count(going, step):
    table = played(TRIAL)
    for choice in ACCUSATION:
        table.answer(choice)
    if going == "leave":
        table.then("leave Ben")
    else:
        table.answer(Choice("eliminate", (0,)))
    assert table.step == step
    assert "hands.voters_lost" not in [name for name, *_ in script(table)]
