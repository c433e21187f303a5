"""Twins for classic Werewolves, whose dead see everything."""

import pytest

from tests.support.twins import who_can_tell


def start(evening, cards, dead_watch=1):
    evening.do("rules", rules="werewolves")
    evening.do("option", key="dead_watch", value=dead_watch)
    evening.deal(cards)


def test_the_dog_and_the_werewolves_do_not_know_each_other(stage):
    def play(evening, cards):
        start(evening, f"werewolf butler {cards} villager villager")
        evening.look()
        evening.go_on_until("devour")

    assert who_can_tell(stage, 6, play, "dog villager", "villager dog") == {2, 3, "host"}


def test_the_lovers(stage):
    def play(evening, second):
        start(evening, "werewolf cupid villager villager villager")
        evening.choose("link", "lovers", 2, second)
        evening.go_on_until("devour")

    assert who_can_tell(stage, 5, play, 3, 4) == {1, 2, 3, 4, "host"}


def test_the_nights_victim_sees_nothing_before_daybreak_is_announced(stage):
    def play(evening, victim):
        start(evening, "werewolf villager villager villager villager")
        evening.choose("devour", "pack", victim)
        evening.go_on_until("daybreak")

    assert who_can_tell(stage, 5, play, 1, 2) == {"host"}


@pytest.mark.parametrize(("dead_watch", "entitled"), [(1, {4, "host"}), (0, {"host"})])
def test_the_announced_dead_see_each_choice_unless_that_is_off(stage, dead_watch, entitled):
    def play(evening, healed):
        start(evening, "werewolf doctor villager villager villager", dead_watch)
        evening.choose("devour", "pack", 4)
        evening.choose("heal", "heal", healed)

    assert who_can_tell(stage, 5, play, 2, 3) == entitled
