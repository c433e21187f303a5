import pytest

from games.models import Game
from games.services.network import follow_networks
from lougawou_common.network import Address
from tests.support.evening import Evening


def people(evening):
    return {person.name: person.pk for person in evening.loaded.people}


def on_networks(monkeypatch, **addresses):
    found = [Address(ip=ip, interface=interface) for interface, ip in addresses.items()]
    monkeypatch.setattr("games.tables.invitation.reachable_addresses", lambda: found)


def console_at_localhost(evening):
    get = evening.host.client.get
    return evening.stage.call(get, evening.console, headers={"host": "localhost"}).text


def test_the_qr_code_holds_a_reachable_address_which_the_host_can_change(stage, monkeypatch):
    on_networks(monkeypatch, wlan0="192.168.1.20", eth0="10.0.0.7")
    evening = Evening(stage)
    assert f'data-link="http://192.168.1.20:80{evening.link}"' in console_at_localhost(evening)
    evening.do("address", address="http://10.0.0.7:80")
    assert f'data-link="http://10.0.0.7:80{evening.link}"' in console_at_localhost(evening)
    assert evening.send("address", address="http://localhost").status_code == 409


WIFI, CABLE, DOCKER = {"http://w": "wlan0"}, {"http://c": "eth0"}, {"http://d": "docker0"}


@pytest.mark.parametrize(
    ("before", "chosen", "phones", "after", "address"),
    [
        ({}, "", 0, WIFI, "http://w"),
        (WIFI, "", 1, {}, ""),
        (CABLE, "", 0, WIFI | CABLE, "http://w"),
        (CABLE, "", 1, WIFI | CABLE, "http://c"),
        (DOCKER, "", 1, WIFI | DOCKER, "http://w"),
        (CABLE | DOCKER, "http://d", 0, WIFI | DOCKER, "http://d"),
        (WIFI | CABLE, "http://c", 1, WIFI, "http://w"),
    ],
)
def test_the_address_follows_the_networks_unless_it_is_chosen_or_in_use(
    stage, monkeypatch, before, chosen, phones, after, address
):
    on_networks(monkeypatch)
    evening = Evening(stage)
    console_at_localhost(evening)
    stage.call(follow_networks, evening.id, before)
    if chosen:
        evening.do("address", address=chosen)
    if phones:
        evening.join("Jo")
    stage.call(follow_networks, evening.id, after)
    assert evening.loaded.table.network.address == address


def test_a_name_by_which_the_console_was_opened_outlasts_a_change_of_network(stage):
    evening = Evening(stage)
    stage.call(evening.host.client.get, evening.console, headers={"host": "party.test"})
    stage.call(follow_networks, evening.id, WIFI)
    network = evening.loaded.table.network
    assert network.addresses == [["http://party.test", ""], ["http://w", "wlan0"]]
    assert network.address == "http://party.test"


def test_with_no_network_there_is_no_qr_code_and_the_host_is_told(stage, monkeypatch):
    on_networks(monkeypatch)
    page = console_at_localhost(Evening(stage))
    assert "Phones cannot reach this computer" in page
    assert "data-link" not in page


def test_the_help_is_due_after_a_minute_unless_a_phone_has_come(stage):
    evening = Evening(stage)
    due = round(evening.loaded.table.opened_at.timestamp() + 60) * 1000
    console = evening.host.connect(evening.console)
    assert f'data-from="{due}"' in console.shows("step")
    assert all(word in console.shows("step") for word in ("guest", "firewall", "hotspot"))
    evening.join("Jo")
    assert "hotspot" not in console.shows("step")


def test_the_host_adds_renames_orders_and_removes(stage):
    evening = Evening(stage, 2)
    phone = evening.phones[1].connect(evening.link)
    evening.do("people/add", names="Mamie, Papi\nTi Jo")
    ids = people(evening)
    evening.do("people/rename", person=ids["Papi"], name="Pépé")
    evening.do("people/arrange", order=f"{ids['Ti Jo']} {ids['Ben']}")
    evening.do("people/move", person=ids["Papi"], place=0)
    assert list(people(evening)) == ["Pépé", "Ti Jo", "Ben", "Anaïs", "Mamie"]
    evening.do("people/remove", person=ids["Ben"])
    assert list(people(evening)) == ["Pépé", "Ti Jo", "Anaïs", "Mamie"]
    assert phone.frames()[-1] == '{"gone":true}'


def test_pasted_names_go_in_together_or_not_at_all(stage):
    evening = Evening(stage, 1)
    assert "Anaïs is already" in evening.send("people/add", names="Jo, anais").text
    assert list(people(evening)) == ["Anaïs"]


@pytest.mark.parametrize(
    ("players", "card", "count", "why"),
    [
        (2, "lougawou", 1, "needs 3 players at least"),
        (4, "lougawou", 0, "needs one pack card"),
        (4, "lougawou", 9, "more than there are players"),
    ],
)
def test_an_invalid_deck_says_why_and_is_not_dealt(stage, players, card, count, why):
    evening = Evening(stage, players)
    evening.do("card", card=card, count=count)
    assert why in evening.host.page(evening.console)
    assert why in evening.send("deal", deals=0).text
    assert not Game.objects.exists()


def test_the_suggested_deck_follows_the_number_present(stage):
    evening = Evening(stage, 5)
    small = evening.loaded.next_game.picks
    evening.do("people/add", names="A, B, C, D, E, F, G")
    assert evening.loaded.next_game.picks == evening.loaded.rules.suggest(12) != small
    evening.do("deal", deals=0)
    assert sorted(evening.loaded.game.dealt) == sorted(
        evening.loaded.rules.fill(evening.loaded.next_game.picks, 12)
    )


def test_a_redeal_replaces_the_game_and_a_second_tap_does_not(stage):
    evening = Evening(stage, 5)
    evening.do("deal", deals=0)
    seed = evening.loaded.game.seed
    evening.tap(evening.phones[0], "see")
    evening.do("redeal", deals=1)
    assert evening.send("redeal", deals=1).status_code == 409
    assert evening.loaded.game.seed != seed
    assert not evening.view.players[0].has_seen
    assert Game.objects.count() == 1


def test_no_redeal_once_night_has_fallen(stage):
    evening = Evening(stage, 3)
    evening.deal("lougawou resident resident")
    evening.go_on_until("hunt")
    assert "Abandon this game" in evening.send("redeal", deals=1).text
    assert evening.step == "hunt"
