"""Random games with house rules, own cards and corrections, on the real screens and history."""

from random import Random

import pytest

from games import engine
from games.engine import SetPhones, to_keys
from games.models import Game
from games.services import play
from tests.support.evening import Device, Evening
from tests.support.own_cards import write_card
from tests.support.random_games import random_command, random_game, random_hostless_game

WITH_A_HOST = 4


@pytest.mark.parametrize("rules", engine.RULE_SETS)
@pytest.mark.parametrize("seed", range(WITH_A_HOST + 1))
def test_every_screen_and_page_can_tell_them(stage, caplog, rules, seed):
    dealt, random = random_game(rules, seed)[0], Random(seed)
    if seed >= WITH_A_HOST:
        dealt = random_hostless_game(rules, seed, most_players=9)[0]
    evening = Evening(stage, min(len(dealt.seats), 12), languages=("fr", "en"))
    if others := [f"Guest {n}" for n in range(12, len(dealt.seats))]:
        evening.do("people/add", names=",".join(others))
    evening.do("rules", rules=rules)
    for key in dealt.settings.house_rules:
        evening.do("option", key=key, value=1)
    for text in dealt.settings.own_cards:
        write_card(evening, **to_keys(text))
    for key in ("no_host", "phone_votes"):
        evening.do("option", key=key, value=int(getattr(dealt.settings, key)))
    evening.do("people/opener", person=evening.loaded.people[0].pk)
    evening.deal(" ".join(dealt.dealt))
    screens = [
        evening.host.connect(evening.console),
        Device(stage).connect(evening.screen),
        *(phone.connect(evening.link) for phone in evening.phones[:2]),
    ]
    while not (game := evening.loaded.game).over:
        command = random_command(game, random)
        if not isinstance(command, SetPhones):
            stage.call(play.as_host, evening.id, command)
        if evening.loaded.playing:
            due = (evening.loaded.deadline or stage.now) - stage.now + 0.001
            later = random.choice([1, 20])
            evening.let_pass(min(later, due) if game.settings.has_surveys else later)
    assert all("The end" in each.shows("heading") for each in screens[:2])
    page = f"/games/{Game.objects.get().pk}/"
    for nights_open in (0, 1):
        evening.host.post(page + "nights", open=nights_open)
        assert evening.host.page(page).count('<th scope="row">') >= len(dealt.seats)
        assert evening.host.get(page + "download").getvalue()
    for person in evening.loaded.people[:3]:
        evening.host.page(f"/host/regulars/{person.regular_id}/")
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []
