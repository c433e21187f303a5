"""The deck adviser keeps no request waiting, and always comes to the deck that is on the table."""

import subprocess
from threading import Event

import pytest

from games.tables import adviser
from tests.support.daemons import wait_until
from tests.support.evening import Evening
from tests.support.own_cards import write_card

pytestmark = pytest.mark.spawns


@pytest.fixture
def evening(stage, monkeypatch, request):
    # The number of games is part of what is remembered, so no test finds another's figures.
    monkeypatch.setattr(adviser, "MOST_GAMES", request.param)
    return Evening(stage, players=5)


def ask(evening):
    return evening.host.get(evening.console + "advice")


def advice(evening):
    """Asks as the console does, until there is something to show."""
    return wait_until(lambda: ask(evening).text, "the deck is measured", seconds=120)


@pytest.mark.parametrize("evening", [21], indirect=True)
def test_decks_that_came_and_went_during_a_slow_measure_are_passed_over(evening, monkeypatch):
    run, may_end, measured = subprocess.run, Event(), []

    def slowly(command, **options):
        measured.append(command)
        may_end.wait(60)
        return run(command, **options)

    monkeypatch.setattr(subprocess, "run", slowly)
    for name in ("Jo", "Max", "Zoé"):
        assert ask(evening).status_code == 204
        evening.join(name)
    may_end.set()
    assert "From 21 games" in advice(evening)
    assert "From 21 games" in ask(evening).text
    assert len(measured) == 2


@pytest.mark.parametrize("evening", [22], indirect=True)
def test_a_measure_that_fails_is_told_and_not_remembered(evening, monkeypatch):
    with monkeypatch.context() as hurried:
        hurried.setattr(adviser, "PATIENCE_SECONDS", 0)
        assert "too busy" in advice(evening)
    assert "From 22 games" in advice(evening)


@pytest.mark.parametrize("evening", [23], indirect=True)
def test_it_plays_the_house_rules_and_names_a_card_that_it_cannot_judge(evening):
    plain = advice(evening)
    evening.do("option", key="quiet_first_night", value=1)
    assert advice(evening) != plain
    assert "cannot judge" not in plain
    write_card(evening, name="<Spy>")
    assert "cannot judge &lt;Spy&gt;" in advice(evening)


@pytest.mark.parametrize("evening", [24], indirect=True)
def test_at_a_table_with_no_host_it_plays_the_waves_and_so_judges_ti_fi(evening):
    evening.do("card", card="ti_fi", count=1)
    assert "cannot judge Ti Fi" in advice(evening)
    evening.do("option", key="no_host", value=1)
    assert "cannot judge" not in advice(evening)
