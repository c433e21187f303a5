"""No page or frame tells a secret: on first load, on a push, on reconnection, or after undo."""

import pytest

from tests.support.twins import who_can_tell


def test_who_holds_which_card(stage):
    def play(evening, cards):
        evening.deal(f"lougawou {cards} resident resident")
        evening.look()
        evening.choose("hunt", "pack", 4)
        evening.go_on_until("vote")

    one, other = "manman_dlo dokte_fey", "dokte_fey manman_dlo"
    assert who_can_tell(stage, 5, play, one, other) == {1, 2, "host"}


def test_who_is_in_the_pack(stage):
    def play(evening, cards):
        evening.deal(f"lougawou {cards} resident resident resident")
        evening.look()
        evening.choose("hunt", "pack", 4)
        evening.go_on_until("vote")

    one, other = "diablesse resident", "resident diablesse"
    assert who_can_tell(stage, 6, play, one, other) == {0, 1, 2, "host"}


@pytest.mark.parametrize(
    ("card", "step", "verb", "entitled"),
    [
        ("manman_dlo", "look", "look", {1}),
        ("dokte_fey", "protect", "protect", set()),
        ("tanbouye", "trance", "trance", set()),
        ("business_woman", "partner", "partner", {1, 2, 3}),
    ],
)
def test_a_night_choice_entered_taken_back_and_entered_again(stage, card, step, verb, entitled):
    def play(evening, target):
        evening.deal(f"lougawou {card} resident resident resident")
        if step == "trance":
            evening.choose("hunt", "pack", 4)
        evening.choose(step, verb, target)
        evening.look()
        evening.enter("undo")
        evening.look()
        evening.answer(step, verb, target)
        if step != "trance":
            evening.choose("hunt", "pack", 4)
        evening.go_on_until("vote")

    assert who_can_tell(stage, 5, play, 2, 3) == entitled | {"host"}


def test_the_nights_dead_until_the_host_announces_them(stage):
    def play(evening, quarry):
        evening.deal("lougawou resident resident resident resident")
        evening.choose("hunt", "pack", quarry)
        evening.go_on_until("morning")

    assert who_can_tell(stage, 5, play, 1, 2) == {"host"}


def test_what_killed_the_nights_dead(stage):
    def play(evening, victims):
        evening.deal("lougawou quimboiseur resident resident resident resident")
        evening.choose("hunt", "pack", victims[0])
        evening.choose("poison", "poison", victims[1])
        evening.go_on_until("vote")

    assert who_can_tell(stage, 6, play, (2, 3), (3, 2)) == {"host"}


def test_what_stopped_the_attack_even_from_la_potomitan(stage):
    def play(evening, quarry):
        evening.deal("lougawou dokte_fey potomitan resident resident")
        evening.choose("protect", "protect", 3)
        evening.choose("hunt", "pack", quarry)
        evening.go_on_until("vote")

    assert who_can_tell(stage, 5, play, 2, 3) == {"host"}


def test_who_was_transformed(stage):
    def play(evening, quarry):
        evening.deal("diablesse resident resident resident resident")
        evening.choose("hunt", "pack", quarry)
        evening.choose("transform", "transform", quarry)
        evening.go_on_until("vote")

    assert who_can_tell(stage, 5, play, 1, 2) == {1, 2, "host"}


def test_the_winner_until_the_host_announces_it(stage):
    def play(evening, cards):
        evening.deal(f"resident {cards}")
        evening.look()
        evening.enter("leaving", seat=1)

    one, other = "lougawou resident resident", "resident lougawou resident"
    assert who_can_tell(stage, 4, play, one, other) == {1, 2, "host"}


def test_twins_tell_apart_what_is_public(stage):
    def play(evening, quarry):
        evening.deal("lougawou resident resident resident")
        evening.choose("hunt", "pack", quarry)
        evening.go_on_until("vote")

    everyone = {0, 1, 2, 3, "host", "screen", "host's own screen", "latecomer"}
    assert who_can_tell(stage, 4, play, 1, 2) == everyone
