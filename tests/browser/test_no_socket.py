"""Pages whose sockets fail. `scripts/bench --only outages` says how soon they are back."""

import pytest
from playwright.sync_api import expect

from tests.support.balancer import Balancer
from tests.support.engines import ENGINES
from tests.support.mixed_party import join
from tests.support.party import NAMES, Party
from tests.support.remote import open_table
from tests.support.visitor import Visitor


def follows_by(page, way):
    # A socket that has often failed is tried again only after half a minute.
    expect(page.locator("html")).to_have_attribute("data-live", way, timeout=90_000)


def test_a_whole_game_on_two_workers_with_no_socket_at_all(workers, devices):
    devices.expect_error("WebSocket")
    with Balancer(*workers) as balancer:
        balancer.new_sockets = "refused"
        party = Party(balancer, devices)
        tv = party.screen()
        for name in NAMES[:5]:
            party.join(name)
        party.build_deck(lougawou=1)
        party.deal()
        holders = party.look_at_cards()
        [wolf], (victim, *_, absent) = holders["lougawou"], holders["resident"]
        party.go_on_until("hunt")
        party.tap("hunt", "pack", victim)
        party.go_on_until("debate")
        expect(party.host.locator("[data-away]")).to_have_count(0)
        party.phones.pop(absent).close()
        expect(party.host.locator("[data-away] bdi").first).to_have_text(absent, timeout=60_000)
        party.condemn(wolf)
        party.tap("end")
        for page in (tv, *party.phones.values()):
            expect(page.locator(".ending")).to_contain_text("The town wins!")
            follows_by(page, "polls")
        assert balancer.sockets == []

        balancer.new_sockets = "carried"
        for page in (party.host, tv, *party.phones.values()):
            follows_by(page, "socket")
        party.turn_to("cards")
        expect(tv.locator("#cards")).to_be_visible()


@pytest.mark.parametrize("engine", [*ENGINES, "chromium 94"])
def test_a_phone_goes_from_polls_to_its_socket_and_back(server, windows, engine):
    host = Visitor(server.loopback).claim_owner(server)
    (console, link), phone = open_table(host), windows(engine)

    def is_told_of(name):
        host.post(f"{console}people/add", names=name)
        phone.sees(".chips", name)

    with Balancer(server) as balancer:
        balancer.new_sockets = "ignored"
        join(phone, balancer.origin + link, "Anaïs")
        phone.follows("polls")
        is_told_of("Ben")

        balancer.new_sockets = "carried"
        phone.follows("socket")
        balancer.new_sockets = "refused"
        balancer.silence_sockets()
        is_told_of("Chloé")
        phone.follows("polls")

        with balancer.outage():
            phone.sees("#away", "Connection lost")
            host.post(f"{console}people/add", names="Dédé")
        phone.sees(".chips", "Dédé")
        assert phone.texts("#away") == phone.errors == []
