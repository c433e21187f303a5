"""Corrections on the console, and in the history."""

import json
import re

import pytest

from games.history.chronicle import chronicle_of
from games.history.story import timeline
from games.models import Game
from tests.support.evening import Evening
from tests.support.twins import who_can_tell


@pytest.fixture
def evening(stage):
    evening = Evening(stage, 7)
    evening.deal("lougawou harponneur manman_dlo resident resident resident resident")
    evening.choose("hunt", "pack", 6)
    evening.go_on_until("open_debate")
    return evening


def sheet(evening, **chosen):
    return evening.host.page(evening.console + "corrections", **chosen)


def confirm(evening, page):
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w*)"', page))
    return evening.send("correct", **fields)


def correct(evening, step, verb, **chosen):
    answer = confirm(evening, sheet(evening, step=f"correct_{step}", verb=verb, **chosen))
    assert answer.text == "The correction is entered."


def end(evening, nights_open=0):
    correct(evening, "winner", "win_town")
    evening.finish()
    game = Game.objects.get()
    evening.host.post(f"/games/{game.pk}/nights", open=nights_open)
    game.refresh_from_db()
    [exported] = json.loads(evening.host.get(f"/games/{game.pk}/download").getvalue())["games"]
    return game, evening.phones[0].page(f"/games/{game.pk}/"), exported


def test_the_consoles_page_holds_none_of_them(evening):
    page = evening.host.page(evening.console)
    assert "Correct the game" in page
    assert "correct_" not in page


def test_each_says_what_it_will_do_and_does_nothing_until_it_is_confirmed(evening):
    prompt = evening.view.prompt_id
    assert re.findall(r'data-correction="correct_(\w+)"', sheet(evening)) == [
        *("kill", "revive", "card", "mayor", "winner")
    ]
    harpoon = sheet(evening, step="correct_kill", verb="kill", seat=1)
    assert "Ben died, by the host’s correction." in harpoon
    assert "Then: The harpoon" in harpoon
    assert "The town wins!" in sheet(evening, step="correct_kill", verb="kill", seat=0)
    cards = sheet(evening, step="correct_card", verb="give", seat=1)
    assert {"harponneur", "lougawou", "beke"} < set(re.findall(r'data-card="(\w+)"', cards))
    assert "manman_dlo" not in cards
    joining = sheet(evening, step="correct_card", verb="give", seat=3, card="beke")
    assert "join the deck’s list: Le Béké." in joining
    assert evening.view.prompt_id == prompt
    assert confirm(evening, harpoon).status_code == 200
    assert "counts once" in confirm(evening, harpoon).text
    assert evening.step == "harpoon"
    assert "Not just now." in sheet(evening)


def test_one_that_was_foreseen_for_an_earlier_moment_is_refused(evening):
    page = sheet(evening, step="correct_kill", verb="kill", seat=3)
    evening.go_on()
    assert confirm(evening, page).status_code == 409


def test_a_choice_that_makes_no_sense_is_explained_or_asked_again(evening):
    def ask(**chosen):
        return evening.host.get(evening.console + "corrections", **chosen)

    held = ask(step="correct_card", verb="give", seat=3, card="manman_dlo")
    assert (held.status_code, held.text[:22]) == (409, "Chloé holds Manman Dlo")
    assert ask(step="correct_card", verb="give", seat=3, card="seer").status_code == 409
    assert ask(step="correct_kill", verb="kill", seat="x").status_code == 409
    assert "Confirm" not in sheet(evening, step="correct_kill", verb="kill", seat=6)
    assert "Confirm" not in sheet(evening, step="vote", verb="refuse")


def test_the_story_marks_them_and_a_lifeline_goes_on_after_a_revival(evening):
    correct(evening, "mayor", "make_mayor", seat=3)
    evening.choose("vote", "refuse")
    evening.choose("hunt", "pack", 5)
    evening.go_on_until("open_debate")
    correct(evening, "revive", "revive", seat=6)
    correct(evening, "kill", "kill", seat=4)
    correct(evening, "revive", "revive", seat=4)
    correct(evening, "kill", "kill", seat=4)
    game, page, exported = end(evening)
    marked = re.findall('class="correction">Correction</b> ([^<]*)', page)
    assert [line.split()[0] for line in marked] == ["Dédé", "Gaël", "Élie", "Élie", "Élie", "The"]
    lives = [[each.fate for each in life] for _, life in timeline(chronicle_of(game)).lives]
    assert lives[6] == ["alive", "died", "out", "out", "alive"]
    assert lives[4] == ["alive", "alive", "alive", "alive", "died"]
    assert [(each["seat"], each["revived"]) for each in exported["deaths"]] == [
        *((6, True), (5, False), (4, True), (4, False))
    ]
    assert sum(event["correction"] for event in exported["events"]) == 6
    assert [exported["seats"][seat]["status"] for seat in (4, 6)] == ["dead", "alive"]


@pytest.mark.parametrize("nights_open", [0, 1])
def test_a_secret_one_stays_closed_with_the_nights(evening, nights_open):
    correct(evening, "card", "give", seat=3, card="lougawou")
    evening.choose("vote", "refuse")
    evening.choose("hunt", "pack", 5)
    assert re.findall(r'data-correction="(\w+)"', sheet(evening)) == ["correct_kill"]
    correct(evening, "kill", "kill", seat=4)
    evening.go_on_until("open_debate")
    game, page, exported = end(evening, nights_open)
    for line in ("Dédé got a fresh card", "Élie will not see", "Élie died, by the host"):
        assert (line in page) == bool(nights_open)
    secrets = re.findall(
        r"correction\.card|correction\.doomed|death\.correction", json.dumps(exported)
    )
    assert bool(secrets) == bool(nights_open)
    _, life = timeline(chronicle_of(game)).lives[3]
    between = ["town", "pack", "pack"] if nights_open else ["unknown"] * 3
    assert [each.faction for each in life] == ["town", *between, "pack"]


def test_twins_a_card_that_is_given(stage):
    def play(evening, seat):
        evening.deal("lougawou resident resident resident resident")
        evening.choose("hunt", "pack", 4)
        evening.go_on_until("open_debate")
        correct(evening, "card", "give", seat=seat, card="dokte_fey")
        evening.look()
        evening.choose("vote", "refuse")
        evening.go_on_until("hunt")

    assert who_can_tell(stage, 5, play, 1, 2) == {1, 2, "host"}


def test_twins_a_death_that_is_entered_at_night(stage):
    def play(evening, seat):
        evening.deal("lougawou resident resident resident resident")
        evening.choose("hunt", "pack", 4)
        if seat:
            correct(evening, "kill", "kill", seat=seat)
        evening.go_on_until("morning")

    assert who_can_tell(stage, 5, play, 1, None) == {"host"}
