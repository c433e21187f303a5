"""Choices made on phones, in real browsers. test_accessibility.py plays two whole games of them."""

import base64
from statistics import fmean

import pytest
from playwright.sync_api import expect

from tests.support.browser import claim_owner, double_tap
from tests.support.hostless_party import HostlessParty
from tests.support.party import NAMES, connected, wait_for_landscape
from tests.support.stage import posing

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}}
CARDS = {
    "lougawou": "lougawou diablesse manman_dlo quimboiseur business_woman tanbouye ti_fi",
    "werewolves": "werewolf seer cupid witch old_man little_girl doctor",
}
#: The brightest phone of a wave may be so much brighter than the dimmest.
ALIKE_WITHIN = 0.02

#: A screenshot's mean luma, from 0 to 255.
BRIGHTNESS = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
    let sum = 0;
    for (let at = 0; at < data.length; at += 4) {
        sum += 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
    }
    return 4 * sum / data.length;
}"""
LAYOUT = """() => {
    const parts = [...document.querySelectorAll(".now, .wave, .wave > *, .answer")];
    const lines = document.querySelector(".lines");
    return [
        parts.map((part) => JSON.stringify([part.getBoundingClientRect(), part.disabled])),
        lines.scrollHeight > lines.clientHeight,
    ];
}"""


def brightness(page):
    wait_for_landscape(page)
    page.evaluate("document.activeElement.blur()")
    # The pages' clocks tick between two screenshots, and are the same at any one instant.
    picture = page.screenshot(
        animations="disabled", mask=[page.locator(".timer")], mask_color="#111"
    )
    return page.evaluate(BRIGHTNESS, base64.b64encode(picture).decode())


def spread_at_a_glance(party):
    phones = list(party.phones.values())
    layouts = [phone.evaluate(LAYOUT) for phone in phones]
    assert layouts == [[layouts[0][0], True]] * len(phones)
    levels = [brightness(phone) for phone in phones]
    return (max(levels) - min(levels)) / fmean(levels)


@pytest.mark.parametrize(
    ("rules", "options"), [("lougawou", SMALL_PHONE | {"locale": "fr-FR"}), ("werewolves", {})]
)
def test_to_a_neighbour_every_living_phone_is_alike(still_server, devices, rules, options):
    cards = CARDS[rules]
    party = HostlessParty(still_server, devices, NAMES[:8], **options)
    party.screen()
    party.choose_rules(rules)
    party.build_deck(**dict.fromkeys(cards.split(), 1))
    holders = party.deal()
    party.all_answer(party.phones, "yes")
    # Some of these picks are illegal, some get a private line, and the Old Man is killed.
    picks = [holders.get("old_man", holders.get("diablesse"))[0], holders[cards.split()[0]][0]]
    waves = {"wave.hunt": picks, "wave.answer": ["yes"], "wave.bottle": ["nobody"]}
    waves |= {"wave.revenge": ["nobody"]} if rules == "werewolves" else {}
    spreads = []
    for call, answers in waves.items():
        party.until(call)
        spreads.append(spread_at_a_glance(party))
        for name, phone in party.phones.items():
            no_cure = call == "wave.answer" and name in holders.get("witch", ())
            party.answer(name, *(["no"] if no_cure else answers))
            expect(phone.locator("[data-tap]")).to_have_count(len(answers))
        spreads.append(spread_at_a_glance(party))
    print(f"{rules}: the widest spread of brightness is {max(spreads):.2%}")  # noqa: T201
    assert max(spreads) < ALIKE_WITHIN


def test_a_double_tap_a_reload_and_a_sleeping_phone_lose_no_answer(still_server, devices):
    devices.expect_error("ERR_INTERNET_DISCONNECTED|WebSocket")
    party = HostlessParty(still_server, devices, NAMES[:5], **SMALL_PHONE)
    party.deal()
    party.all_answer(party.phones, "yes")
    reader, sleeper = party.phones[NAMES[1]], party.phones[NAMES[2]]
    party.until("call.stand")
    party.all_answer(party.phones, "no")
    party.until("wave.hunt")

    double_tap(reader.locator(".answer").first)
    expect(reader.locator("[data-tap]")).to_have_count(1)
    chosen = reader.locator("[data-tap]").inner_text()
    reader.reload()
    expect(reader.locator("[data-tap]")).to_have_text(chosen)

    address = sleeper.url
    sleeper.goto("about:blank")
    del party.phones[NAMES[2]]
    party.until("call.debate")
    sleeper.goto(address)
    expect(sleeper.locator(".now")).to_have_attribute("data-call", "call.debate")


def test_a_new_question_brings_a_phone_back_from_its_rules(still_server, devices):
    party = HostlessParty(still_server, devices, NAMES[:5], **SMALL_PHONE)
    party.deal()
    party.all_answer(NAMES[1:5], "yes")
    reader = party.phones[NAMES[1]]
    reader.evaluate("scrollTo(0, 999)")
    reader.locator("[data-open=book]").click()
    party.answer(NAMES[0], "yes")
    expect(reader.locator("#book")).to_be_hidden()
    expect(reader.locator("[data-topic=stand] [data-word=yes]")).to_be_in_viewport(ratio=1)


def test_one_person_starts_a_game_alone_from_the_dashboard(still_server, devices):
    page = devices.phone()
    claim_owner(page, still_server)
    page.locator("#alone-werewolves").click()
    connected(page)
    page.locator("#latch-card").press("Enter")
    page.locator("#card [data-release]").click()
    page.locator("[data-word=yes]").click()
    expect(page.locator(".now")).to_have_attribute("data-call", "call.night_soon")
    still_server.skip()
    with posing(page, "nightfall"):
        expect(page.locator("#spotlight .line")).to_be_visible()
    still_server.skip()
    expect(page.locator(".wave .answer")).to_have_count(8)
