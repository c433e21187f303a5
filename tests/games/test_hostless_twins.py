"""With no host, twins give the same bytes at the same moments to all who may not know the secret.

Seat 0 opened the table. "host" is their console, with every route that their account can reach.
"""

import pytest

from tests.support import twins
from tests.support.hostless_evening import WatchedHostlessEvening


def who_can_tell(stage, players, play, one, other):
    return twins.who_can_tell(stage, players, play, one, other, WatchedHostlessEvening)


def everyone_picks(evening, call, *answers, **others):
    """One after another, a second apart. `s2=[…]` gives seat 2 answers of its own."""
    evening.until(call)
    for seat in evening.loaded.game.living():
        evening.let_pass(1)
        evening.pick(seat, *others.get(f"s{seat}", answers))


def test_who_holds_which_card_through_a_whole_night(stage):
    def play(evening, cards):
        evening.open().deal(f"resident lougawou {cards} resident resident")
        # Seat 2 picks itself: illegal for Doktè Fèy, and the same tap in both games.
        everyone_picks(evening, "wave.hunt", 2, s1=[5])
        evening.look()
        everyone_picks(evening, "wave.answer", "no")
        everyone_picks(evening, "wave.bottle", "nobody")
        evening.until("call.debate")

    one, other = "dokte_fey quimboiseur", "quimboiseur dokte_fey"
    assert who_can_tell(stage, 6, play, one, other) == {2, 3}


def test_whom_one_of_the_pack_points_to_first(stage):
    def play(evening, first):
        evening.open().deal("resident lougawou lougawou resident resident resident")
        evening.until("wave.hunt")
        evening.pick(1, first)
        evening.look()
        evening.skip()
        everyone_picks(evening, "wave.hunt", 5)
        evening.until("call.debate")

    assert who_can_tell(stage, 6, play, 3, 4) == {1, 2}


def test_the_quarry_until_the_morning(stage):
    def play(evening, quarry):
        evening.open().deal("resident lougawou quimboiseur resident resident")
        everyone_picks(evening, "wave.hunt", 1, s1=[quarry])
        everyone_picks(evening, "wave.answer", "no")
        everyone_picks(evening, "wave.bottle", "nobody")

    assert who_can_tell(stage, 5, play, 3, 4) == {1, 2}


def test_whether_ti_fi_peeked_until_the_pack_is_told(stage):
    def play(evening, answer):
        evening.open().deal("resident lougawou ti_fi quimboiseur resident")
        everyone_picks(evening, "wave.hunt", 4)
        everyone_picks(evening, "wave.answer", "no", s2=[answer])
        everyone_picks(evening, "wave.bottle", "nobody")

    assert who_can_tell(stage, 5, play, "yes", "no") == {2}


def test_whether_the_old_man_has_been_killed(stage):
    def play(evening, victim):
        evening.open("werewolves").deal("villager werewolf old_man villager villager villager")
        everyone_picks(evening, "wave.hunt", 1, s1=[victim])
        evening.until("wave.revenge")
        evening.look()
        for seat in range(6):
            evening.pick(seat, 4)
        evening.let_pass(7)

    assert who_can_tell(stage, 6, play, 2, 3) == {1, 2}


def test_a_hidden_card_of_the_dead_changes_no_wave(stage):
    def play(evening, cards):
        evening.open(hidden_cards=1).deal(f"resident lougawou resident resident {cards}")
        everyone_picks(evening, "wave.hunt", 5)
        evening.until("call.debate")
        everyone_picks(evening, "wave.hunt", 3)
        everyone_picks(evening, "wave.answer", "no")
        everyone_picks(evening, "wave.bottle", "nobody")

    assert who_can_tell(stage, 6, play, "resident quimboiseur", "quimboiseur resident") == {4, 5}


def test_an_idle_answer_until_the_end(stage):
    def play(evening, suspect):
        evening.open().deal("resident lougawou resident resident resident")
        everyone_picks(evening, "wave.hunt", 4, s2=[suspect])
        evening.until("call.vote")

    assert who_can_tell(stage, 5, play, 1, 3) == {2}


@pytest.mark.parametrize("settings", [{}, {"phone_votes": 1}], ids=["no host", "a host"])
def test_a_ballot_until_the_vote_closes(stage, settings):
    def play(evening, target):
        evening.open(**settings).deal("resident lougawou resident resident resident")
        if settings:
            evening.choose("hunt", "pack", 4)
            evening.go_on_until("ballots")
        else:
            everyone_picks(evening, "wave.hunt", 4)
            evening.until("call.vote")
        evening.pick(2, target)

    assert who_can_tell(stage, 5, play, 1, 3) == {2}
