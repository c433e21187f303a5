"""Presets, own cards and corrections, where a browser's timing or layout decides."""

from playwright.sync_api import expect

from tests.support.party import NAMES, Party, connected, holding

#: How far the widest line reaches beyond that box, or the screen.
OVERHANG = """(selector) => {
    const box = document.querySelector(selector);
    const edges = box.getBoundingClientRect();
    return Math.max(...[...box.querySelectorAll("h2, p")].map((text) => {
        const line = document.createRange();
        line.selectNodeContents(text);
        const { left, right } = line.getBoundingClientRect();
        return Math.max(Math.max(edges.left, 0) - left, right - Math.min(edges.right, innerWidth));
    }));
}"""


def test_what_is_typed_for_a_preset_outlasts_an_arrival(server, devices):
    party = Party(server, devices)
    host = party.host
    with party.sheet("game"):
        party.build_deck(lougawou=3, manman_dlo=1)
        host.locator("#saving summary").click()
        host.fill("#made-for", "12")
        host.fill("#preset-name", "Twelve")
        party.join(NAMES[0])
        expect(host.locator("#guests")).to_contain_text(NAMES[0])
        expect(host.locator("#made-for")).to_have_value("12")
        host.locator("#saving button").click()
        expect(host.locator("#presets [aria-pressed=true]")).to_have_text("Twelve")


def test_a_long_word_stays_on_its_card(server, devices):
    party = Party(server, devices)
    host, phone, tv = party.host, party.join(NAMES[0]), party.screen()
    party.add_phoneless(NAMES[1:3])
    console = host.url
    host.goto(console + "write-card")
    host.fill("[name=name]", "W" * 30)
    host.fill("[name=rule]", "m" * 300)
    host.locator("main .primary").click()
    connected(host)
    party.enter_cards(["own_town_1", "lougawou"])
    host.keyboard.press("Escape")
    with party.sheet("game"):
        for card in ("lougawou", "own_town_1"):
            host.locator("#teach").click()
            expect(tv.locator(f"#lesson-{card}")).to_be_visible()
    assert tv.evaluate(OVERHANG, ".lesson") <= 0
    host.locator("#enter-cards").click()
    party.deal()
    with holding(phone):
        expect(phone.locator("#card h2")).to_have_text("W" * 30)
        assert phone.evaluate(OVERHANG, "#card") <= 0
    host.goto(console + "print")
    assert host.evaluate(OVERHANG, ".cutouts li:nth-child(2)") <= 0


def test_the_corrections_close_when_the_game_moves_on_and_never_open_by_themselves(server, devices):
    party = Party(server, devices)
    host, phone = party.host, party.join(NAMES[0])
    party.add_phoneless(NAMES[1:6])
    party.enter_cards(["resident", "lougawou"])
    party.deal()
    party.go_on_until("election")
    sheet, held = host.locator("#correcting"), []

    party.open_corrections()
    party.choose_in_corrections("[data-correction=correct_card]")

    def hold_back(route):
        held.append(route)
        host.evaluate("window.heldBack = true")

    host.route("**/corrections?*", hold_back, times=1)
    host.locator("#correction [data-seat='2']").click()
    host.wait_for_function("() => window.heldBack")
    host.keyboard.press("Escape")
    expect(host.locator("#correction > div")).to_have_count(0)
    host.evaluate(
        "() => { window.swapped = new Promise((done) => "
        "correcting.addEventListener('htmx:afterSwap', () => done())); }"
    )
    held[0].continue_()
    host.evaluate("window.swapped")
    expect(sheet).to_be_hidden()
    expect(host.locator("#correction > div")).to_have_count(0)

    party.open_corrections()
    party.choose_in_corrections("[data-correction=correct_mayor]")
    party.choose_in_corrections("[data-seat='0']")
    phone.locator("[data-open=menu]").click()
    phone.locator("#leave summary").click()
    phone.locator("#leave .danger").first.click()
    expect(sheet).to_be_hidden()
