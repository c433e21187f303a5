"""What each phone is told. tests/games/test_twins.py shows that it is told nothing else."""

import pytest

from games import engine
from games.engine.options import Choice
from tests.support.scenarios import played


def facts(table, name):
    view = engine.seat_view(table.game, table.seat(name))
    return [(fact.name, *table.named(fact.who), fact.card) for fact in view.facts]


def test_a_new_lougawou_sees_the_card_at_dawn_and_the_pack_at_nightfall():
    table = played(
        "deal lougawou Ana:diablesse Ben:lougawou Cy:resident Dee:resident Eli:resident;"
        "night; pack Cy; transform Cy"
    )
    assert engine.seat_view(table.game, 2).card == "resident"
    table.then("dawn")
    assert engine.seat_view(table.game, 2).card == "lougawou"
    assert facts(table, "Cy") == [("fact.pack_tonight", "")]
    assert facts(table, "Ben") == [("fact.pack", "Ana", "")]
    table.then("vote; night")
    assert facts(table, "Cy") == [("fact.pack", "Ana", "Ben", "")]
    assert facts(table, "Ben") == [("fact.pack", "Ana", "Cy", "")]


def test_the_packs_phones_follow_le_bekes_swap_at_once():
    table = played(
        "deal lougawou Ana:lougawou Ben:lougawou Cy:beke Dee:resident Eli:resident Flo:resident "
        "Gus:resident; night; pack Gus; dawn; vote Ana>Flo; night; debt Ana"
    )
    assert facts(table, "Ben") == [("fact.pack", "Cy", "")]
    assert facts(table, "Ana") == []


def test_partners_keep_seeing_the_cards_of_the_first_night():
    table = played(
        "deal lougawou Ana:diablesse Ben:business_woman Cy:manman_dlo Dee:resident Eli:resident;"
        "night; partner Cy; pack Cy; transform Cy; dawn"
    )
    assert facts(table, "Ben") == [
        ("fact.no_partnering", ""),
        ("night.partner", "Cy", "manman_dlo"),
    ]
    assert ("night.partner", "Ben", "business_woman") in facts(table, "Cy")


def test_manman_dlos_looks_stay_with_her_when_her_card_is_taken():
    table = played(
        "deal lougawou Ana:lougawou Ben:beke Cy:manman_dlo Dee:resident Eli:resident Flo:resident;"
        "night; look Ana; pack Flo; dawn; vote Ana>Eli; night; debt Cy; look Dee"
    )
    assert facts(table, "Cy") == [("night.look", "Ana", "lougawou")]
    assert facts(table, "Ben") == [("night.look", "Dee", "resident")]


def test_the_nights_dead_are_told_together_in_seat_order_and_only_when_announced():
    table = played(
        "deal lougawou Ana:lougawou Ben:business_woman Cy:quimboiseur Dee:resident Eli:resident "
        "Flo:resident; night; partner Flo; pack Flo; poison Dee"
    )
    table.answer(Choice("dawn"))
    assert engine.host_view(table.game).prompt.script[-1].phrase.who == (1, 3, 5)
    room = engine.public_view(table.game)
    assert (room.faces, room.news) == ((), ())
    table.settle()
    room = engine.public_view(table.game)
    assert [(news.name, news.who) for news in room.news] == [("morning.dead", (1, 3, 5))]
    assert [face.card for face in room.faces] == [
        "",
        "business_woman",
        "",
        "resident",
        "",
        "resident",
    ]


def test_the_cause_of_a_death_by_day_is_public_and_a_leavers_card_is_not():
    table = played(
        "deal lougawou Ana:lougawou Ben:harponneur Cy:resident Dee:resident Eli:resident "
        "Flo:resident; night; pack Ben; dawn; harpoon Cy; leave Dee"
    )
    room = engine.public_view(table.game)
    assert [news.name for news in room.news][-2:] == ["death.harpoon", "left"]
    assert (room.faces[3].status, room.faces[3].card) == ("left", "")


BEKE = (
    "deal lougawou Ana:lougawou Ben:beke Cy:business_woman Dee:potomitan Eli:resident "
    "Flo:resident Gus:manman_dlo; night"
)
VILLAGE = "deal werewolves Ana:werewolf Ben:cupid Cy:villager Dee:villager Eli:villager; night"


@pytest.mark.parametrize(
    ("before", "then", "name", "fact"),
    [
        (f"{BEKE}; pack Flo; dawn; vote Ana>Eli; night", "debt Cy", "Ben", "fact.no_partnering"),
        (f"{BEKE}; pack Flo; dawn; vote Ana>Eli; night", "debt wait", "Ben", "fact.no_waiting"),
        (f"{BEKE}; pack Flo; dawn", "vote Ana>Dee", "Gus", "fact.power_lost"),
        (VILLAGE, "pack Eli; dawn", "Ben", "fact.no_linking"),
    ],
)
def test_a_spent_power_says_so(before, then, name, fact):
    table = played(before)
    assert facts(table, name) == []
    assert facts(table.then(then), name) == [(fact, "")]


DRUM = (
    "deal lougawou Ana:lougawou Ben:lougawou Cy:tanbouye Dee:resident Eli:resident Flo:resident "
    "Gus:resident Hal:resident; night"
)
HER_DEATH_AT_THE_ALERT = (
    "pack Hal; dawn; vote Cy>Ana; night; quiz Hal:right Ana:wrong; pack Dee; dawn; vote Eli>Cy"
)


@pytest.mark.parametrize(
    ("then", "outcome"),
    [
        ("side pack", "helps.pack"),
        ("side nobody", "helps.nobody"),
        ("", "helps.cut_by_time"),
        ("erupt weak", "helps.cut_by_eruption"),
    ],
)
def test_la_tanbouye_and_the_host_learn_how_her_choice_ended(then, outcome):
    def told_to_the_host():
        panels = engine.host_view(table.game).panels
        return [panel.outcome.name for panel in panels if panel.key == "side_outcome"]

    table = played(f"{DRUM}; {HER_DEATH_AT_THE_ALERT}")
    assert (facts(table, "Cy"), told_to_the_host()) == ([], [])
    table.then(then) if then else table.wait()
    assert (facts(table, "Cy"), told_to_the_host()) == ([(outcome, "")], [outcome])
    assert facts(table, "Hal") == []
