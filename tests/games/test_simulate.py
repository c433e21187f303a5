import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def simulate(arguments):
    out = StringIO()
    call_command("simulate", "--games", "20", *arguments.split(), stdout=out)
    return out.getvalue()


@pytest.mark.parametrize("rules", ["lougawou", "werewolves"])
def test_a_seed_gives_the_same_figures_and_another_gives_others(rules):
    first, again, other = (
        json.loads(simulate(f"--rules {rules} --players 9 --json --seed {seed}"))
        for seed in (7, 7, 8)
    )
    assert first == again
    assert first | {"seed": "8"} != other
    assert sum(first["wins"].values()) == pytest.approx(1)
    assert 0 < first["wins"]["town"] < 1 < first["rounds"]
    assert (first["eruption"] > 0) == (rules == "lougawou")


def test_plain_cards_fill_the_deck_that_was_asked_for():
    found = json.loads(simulate("--rules lougawou --players 7 --deck lougawou=3,manman_dlo --json"))
    assert found["deck"] == {"lougawou": 3, "manman_dlo": 1, "resident": 3}
    assert (found["players"], found["games"]) == (7, 20)


def test_house_rules_change_the_figures():
    asked = "--rules werewolves --players 4 --deck werewolf=2 --json"
    plain, quiet = (
        json.loads(simulate(asked + more))
        for more in ("", " --with pointing_vote,quiet_first_night")
    )
    assert (plain["with"], quiet["with"]) == ([], ["quiet_first_night", "pointing_vote"])
    assert "+ A tie spares everyone" in simulate("--rules lougawou --players 8 --with tie_spares")
    figures = (
        simulate(f"--rules lougawou --players 8 --json --with={each}")
        for each in ("", "quiet_first_night")
    )
    assert len({json.loads(each)["rounds"] for each in figures}) == 2


def test_it_names_the_cards_that_it_cannot_judge():
    asked = "--rules lougawou --players 8 --deck lougawou,ti_fi,own_town_1"
    assert json.loads(simulate(asked + " --json"))["unjudged"] == ["ti_fi", "own_town_1"]
    assert "cannot judge Ti Fi" in simulate(asked)
    assert "cannot judge" not in simulate("--rules werewolves --players 16")


def test_the_report_says_that_the_players_are_simulated():
    report = simulate("--rules werewolves --players 4 --deck werewolf=3")
    assert "3 × Werewolf, 1 × Villager" in report
    assert "simulated players" in report
    assert ["The", "Werewolves", "100.0%"] in [line.split() for line in report.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--rules chess --players 8", "invalid choice"),
        ("--rules lougawou", "--players"),
        ("--rules lougawou --players eight", "not a whole number"),
        ("--rules lougawou --players 2", "3 players at least"),
        ("--rules lougawou --players 99999999999", "50 players at most"),
        ("--rules lougawou --players 8 --games 0", "not a whole number"),
        ("--rules lougawou --players 8 --deck werewolf", "Its cards are: lougawou, diablesse"),
        ("--rules lougawou --players 8 --deck lougawou=-1", "from 0 to 50"),
        ("--rules lougawou --players 8 --deck lougawou,lougawou", "twice"),
        ("--rules lougawou --players 8 --deck lougawou,beke=2", "only once"),
        ("--rules lougawou --players 8 --deck manman_dlo", "one pack card"),
        ("--rules lougawou --players 4 --deck lougawou=4,beke", "1 card more"),
        ("--rules lougawou --players 4 --deck lougawou,resident=4", "room for 3"),
        ("--rules werewolves --players 8 --deck werewolf,dog", "together"),
        ("--rules werewolves --players 8 --with tie_spares", "are: quiet_first_night, hidden_c"),
        ("--rules lougawou --players 8 --with pelee", "not a house rule"),
        ("--rules lougawou --players 8 --deck own_pack_1,own_town_1", "a number of its own"),
    ],
)
def test_bad_input_is_explained(arguments, message):
    with pytest.raises(CommandError, match=message):
        simulate(arguments)


def test_with_no_host_it_plays_the_waves_and_times_the_nights():
    asked = "--rules lougawou --players 8 --deck lougawou=2,ti_fi,quimboiseur --json"
    hosted, hostless = (json.loads(simulate(asked + more)) for more in ("", " --no-host"))
    assert (hosted["no_host"], hosted["unjudged"], "night_seconds" in hosted) == (0, ["ti_fi"], 0)
    assert (hostless["no_host"], hostless["unjudged"]) == (True, [])
    # Nightfall and three waves, or the first question with its lead-in and its explanation.
    assert 6 + 3 * 8 <= hostless["night_seconds"] < hostless["longest_night_seconds"] == 5 + 20 + 8


def test_with_no_host_it_refuses_an_own_card():
    with pytest.raises(CommandError, match="Your own cards need a host"):
        simulate("--rules lougawou --players 8 --deck lougawou,own_town_1 --no-host")
