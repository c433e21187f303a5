"""Every route and socket checks who is asking."""

import pytest
from django.contrib.auth.models import User

from games.models import Game
from games.urls import console_patterns
from tests.support.evening import Device, Evening

CONSOLE_ROUTES = [str(route.pattern) for route in console_patterns if "<" not in str(route.pattern)]


@pytest.fixture
def evening(stage):
    evening = Evening(stage, 4)
    evening.deal("lougawou manman_dlo resident resident")
    return evening


def outsiders(evening):
    stage = evening.stage
    return [
        Device(stage),
        evening.phones[0],
        stage.host("another host"),
        stage.signed_in(User.objects.create_superuser("owner")),
        stage.signed_in(User.objects.create_user("no host")),
    ]


def test_no_route_of_the_console_answers_anyone_but_its_host(evening):
    version, fields = evening.loaded.table.version, {"prompt": evening.view.prompt_id, "seat": 0}
    for device in outsiders(evening):
        for route in CONSOLE_ROUTES:
            for send in (device.get, device.post):
                response = send(evening.console + route, **fields)
                assert response.status_code in (302, 403, 404, 405), route
                assert response.headers.get("Location", "/accounts/login").startswith("/accounts/")
    assert evening.loaded.table.version == version


@pytest.mark.usefixtures("either_way")
def test_the_consoles_socket_tells_others_nothing(evening):
    assert "The deal" in evening.host.connect(evening.console).shows("step")
    for device in outsiders(evening):
        assert device.connect(evening.console).frames() == ['{"gone":true}']


@pytest.mark.usefixtures("either_way")
def test_a_phones_socket_needs_a_place_at_that_table(evening):
    elsewhere = Evening(evening.stage, 1, host="another host").phones[0]
    for device in (Device(evening.stage), evening.arrive(), evening.host, elsewhere):
        assert device.connect(evening.link).frames() == ['{"gone":true}']


def test_a_phone_without_a_seat_can_enter_nothing(evening):
    for device in (Device(evening.stage), evening.arrive(), evening.join("Zoé")):
        assert evening.tap(device, "leave").status_code == 409
        assert evening.tap(device, "see").status_code == 409
    assert not any(player.gone or player.has_seen for player in evening.view.players)


@pytest.mark.usefixtures("either_way")
def test_a_deactivated_host_loses_the_console(evening):
    User.objects.filter(username="host").update(is_active=False)
    assert evening.send("pause", paused=1).status_code == 404
    assert evening.host.connect(evening.console).gone


def test_a_host_lists_only_their_own_tables(evening):
    assert evening.console in evening.host.page("/host/")
    assert evening.console not in evening.stage.host("another host").page("/host/")


def test_the_admin_shows_a_running_game_without_its_cards(evening):
    User.objects.filter(username="host").update(is_staff=True, is_superuser=True)
    user, game = User.objects.get(username="host"), Game.objects.get()
    paths = ["", "games/game/", f"games/game/{game.pk}/change/", f"auth/user/{user.pk}/delete/"]
    pages = "".join(evening.host.page(f"/admin/{path}") for path in paths)
    assert evening.code in pages
    assert "manman" not in pages.lower()
    assert "seed" not in pages


def test_the_games_pages_have_a_strict_policy_and_are_not_cached(evening):
    pages = [(evening.host, evening.console), (evening.phones[0], evening.link)]
    for device, path in [*pages, (Device(evening.stage), evening.screen)]:
        headers = device.get(path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["Cache-Control"] == "no-store"
