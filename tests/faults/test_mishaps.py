"""Each command applies once or not at all, and the screen says which."""

import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

from playwright.sync_api import expect

from tests.support.balancer import Balancer
from tests.support.browser import OWNER, PASSWORD
from tests.support.daemons import wait_until
from tests.support.party import NAMES, Party, connected
from tests.support.remote import join, next_command, open_table, step_of
from tests.support.visitor import Visitor


def dealt(server, devices, phones=1):
    party = Party(server, devices)
    for name in NAMES[:phones]:
        party.join(name)
    if phones < 3:
        party.add_phoneless(NAMES[phones:3])
    party.deal()
    return party


def test_two_host_devices_tap_at_once(server):
    laptop, phone = Visitor(server.loopback).claim_owner(server), Visitor(server.loopback)
    phone.post("/accounts/login/", username=OWNER, password=PASSWORD)
    console, _ = open_table(laptop)
    laptop.post(console + "people/add", names=",".join(NAMES))
    random = Random(1)

    def tap(device, command):
        return device.post(console + command[0], **command[1])

    with ThreadPoolExecutor(2) as both:
        while step_of(page := laptop.get(console).text) != "winners":
            commands = [next_command(page, random) for _ in range(2)]
            won, lost = sorted(
                both.map(tap, [laptop, phone], commands), key=lambda a: a.status != 204
            )
            assert won.status == 204
            assert re.search("counts once|moved on|already been dealt", lost.text)


def test_twenty_answers_in_the_same_instant_all_count(server):
    host = Visitor(server.loopback).claim_owner(server)
    console, link = open_table(host)
    phones = [join(server.loopback, link, f"Player {number}") for number in range(40)]
    host.post(console + "card", card="lougawou", count=12)
    for card in ("tanbouye", "business_woman", "beke", "diablesse"):
        host.post(console + "card", card=card, count=0)
    random = Random(2)
    while True:
        page = host.get(console).text
        if step_of(page) == "nightfall" and page.count("<small>dead</small>") >= 20:
            break
        command, fields = next_command(page, random)
        host.post(console + command, **fields)
    host.post(console + "answer", **next_command(page, random)[1])
    wait_until(lambda: "on question" in host.get(console).text, "a question opens")
    tokens = {
        phone: re.search(r'name="token" value="(\w+)"', phone.get(link).text) for phone in phones
    }
    deals = re.search(r'name="deals" value="(\d+)"', phones[0].get(link).text).group(1)
    dead = [phone for phone in phones if tokens[phone]]

    def answer(phone):
        return phone.post(link + "reply", deals=deals, token=tokens[phone][1], position=0).status

    with ThreadPoolExecutor(len(dead)) as together:
        assert len(dead) >= 20
        assert set(together.map(answer, dead)) == {204}
    assert all('aria-current="true"' in phone.get(link).text for phone in dead)


def test_a_post_whose_answer_is_lost_is_sent_again_and_counts_once(server, devices):
    party = dealt(server, devices)

    def lose_the_answer(route):
        route.fetch(
            url=route.request.url.replace(server.origin, server.loopback),
            headers=route.request.all_headers() | {"host": server.origin.removeprefix("http://")},
        )
        route.abort()

    devices.expect_error("ERR_FAILED|htmx:(afterRequest|sendError)")
    party.host.route("**/answer", lose_the_answer, times=1)
    party.tap("deal")
    expect(party.host.locator("#notice")).to_have_text("That was already entered. It counts once.")
    party.at("election")


def test_a_socket_that_dies_without_closing_is_replaced(server, devices):
    with Balancer(server) as balancer:
        party = dealt(balancer, devices)
        phone = party.phones[NAMES[0]]
        party.go_on_until("nightfall")
        balancer.silence_sockets()
        party.host.locator("[data-verb=night]").click()
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(phone.locator("#landscape")).to_have_attribute("data-sky", "night")
        expect(party.host.locator("h1")).to_have_text("Night 1")


def test_a_command_waits_for_a_database_that_is_away(make_server, postgres, devices):
    party = dealt(make_server(postgres.env), devices)
    devices.expect_error("503")
    party.host.locator("#unshown summary").click()
    postgres.stop()
    party.host.locator("[data-verb=on]").click()
    expect(party.host.locator("#notice")).to_contain_text("Trying again")
    postgres.start()
    party.at("election")
    expect(party.host.locator("#notice")).to_be_hidden()


def test_a_game_over_two_workers_outlives_one_of_them_and_a_restart_of_redis(
    workers, redis, devices
):
    devices.expect_error(
        "WebSocket|net::ERR_.*/poll/|ERR_CONNECTION|ERR_EMPTY_RESPONSE|htmx:(afterRequest|sendError)"
    )
    with Balancer(*workers) as balancer:
        party = Party(balancer, devices)
        for name in NAMES[:5]:
            party.join(name)
        assert set(balancer.sockets[1:]) == set(workers)
        phones = party.phones.values()
        party.build_deck(lougawou=1)
        party.deal()
        holders = party.look_at_cards()

        def everyone_sees(text):
            for phone in phones:
                expect(phone.locator("body")).to_contain_text(text)

        party.go_on_until("hunt")
        everyone_sees("Night 1")
        redis.stop()
        party.tap("hunt", "pack", holders["resident"][0])
        redis.start()
        party.go_on_until("debate")
        everyone_sees(f"{holders['resident'][0]} died in the night.")
        workers[0].kill()
        for page in (party.host, *phones):
            connected(page)
        party.condemn(holders["lougawou"][0])
        party.tap("end")
        everyone_sees("The town wins!")
        expect(party.host.locator("[data-away]")).to_have_count(0)
