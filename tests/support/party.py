"""An evening in real browsers: a host who taps, the room's screen, and the players' phones."""

import re
from contextlib import contextmanager

from playwright.sync_api import Locator, expect

from tests.support.browser import claim_owner
from tests.support.remote import PASSES

NAMES = ["Anaïs", "Ben", "Chloé", "D’Artagnan", "Élie", "Fanny 🌺", "Gaël", "美月", "Inès", "Jo"]

#: Nothing, until the quiz is paused with dawn still waiting for it, or dawn has come.
QUIZ_STOPPED = """
    const dawn = document.querySelector("[data-asked]");
    if (!dawn) return "over";
    if (!dawn.disabled) htmx.trigger(dawn, "freed");
    return dawn.disabled && document.querySelector("#pause-button.gold") && "paused";
"""

expect.set_options(timeout=15_000)


def connected(page):
    page.wait_for_selector("html[data-live]", state="attached")


def wait_for_landscape(page):
    page.evaluate(
        """async () => {
            const picture = new Image();
            picture.src = getComputedStyle(landscape).backgroundImage.slice(5, -2);
            await picture.decode();
            await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        }"""
    )


@contextmanager
def holding(page, selector="#hold-card"):
    page.locator(selector).hover()
    page.mouse.down()
    yield
    page.mouse.up()


class Party:
    def __init__(self, server, devices, host=None):
        self.server, self.devices = server, devices
        self.host = host or devices.phone()
        self.phones = {}
        claim_owner(self.host, server)
        self.open_table()

    def open_table(self):
        self.host.goto(f"{self.server.origin}/host/")
        self.press(self.host.locator("form[action='/host/tables/'] button"))
        connected(self.host)
        self.code = self.host.locator("#step .code").inner_text()
        self.link = self.host.locator("#step .qr").get_attribute("data-link")

    def screen(self, **options):
        tv = self.devices.tv(**options)
        tv.goto(f"{self.server.origin}/screen/{self.code}")
        connected(tv)
        return tv

    def join(self, name, **options):
        phone = self.phones[name] = self.devices.phone(**options)
        phone.goto(self.link)
        phone.fill("[name=name]", name)
        phone.press("[name=name]", "Enter")
        connected(phone)
        return phone

    @contextmanager
    def sheet(self, name):
        """One of the lobby's sheets is open, and is left as it was found."""
        sheet = self.host.locator(f"#{name}")
        if sheet.is_visible():
            yield sheet
            return
        self.host.locator(f"[data-open={name}]").click()
        yield sheet
        self.host.keyboard.press("Escape")
        expect(sheet).to_be_hidden()

    def add_phoneless(self, names):
        with self.sheet("people"):
            self.host.fill("#names", "\n".join(names))
            self.host.locator("#adding button").click()
            expect(self.host.locator("#guests")).to_contain_text(names[-1])
            expect(self.host.locator("#names")).to_have_value("")

    def build_deck(self, **wanted):
        """Tap the deck builder until it holds these cards, and no other but the filler."""
        # The suggested deck changes with each arrival, which may reach the console after the phone.
        for name in self.phones:
            expect(self.host.locator("#guests")).to_contain_text(name)
        with self.sheet("game"):
            self._set_counts(wanted)

    def _set_counts(self, wanted):
        for slot in self.host.locator(".builder [id^=slot-]:has(button)").all():
            count = wanted.get(slot.get_attribute("id").removeprefix("slot-"), 0)
            buttons, shown = slot.locator("button"), slot.locator("output")
            if shown.count():
                while (now := int(shown.inner_text())) != count:
                    (buttons.first if now < count else buttons.last).click()
                    expect(shown).not_to_have_text(str(now))
            elif (buttons.get_attribute("aria-pressed") == "true") != bool(count):
                buttons.click()
                expect(buttons).to_have_attribute("aria-pressed", str(bool(count)).lower())

    def measured(self):
        """Waits for the deck's figures, which a busy machine takes long to work out."""
        expect(self.host.locator(".advice .shares")).to_be_attached(timeout=180_000)

    def choose_rules(self, key):
        button = self.host.locator(f"#rules-{key}")
        with self.sheet("game"):
            button.click()
            expect(button).to_have_attribute("aria-pressed", "true")

    def choose(self, setting, value):
        with self.sheet("game"), self.host.expect_response("**/option"):
            self.host.select_option(f"#setting-{setting}", str(value))

    def turn_on(self, *house_rules):
        with self.sheet("game"):
            if self.host.locator("#house-rules:not([open])").count():
                self.host.locator("#house-rules summary").click()
            for key in house_rules:
                self.host.locator(f"#house-{key}").click()
                expect(self.host.locator(f"#house-{key}")).to_have_attribute("aria-pressed", "true")

    def open_corrections(self):
        self.host.locator("[data-open=menu]").click()
        self.host.locator("#correct").click()
        expect(self.host.locator("#correction > div")).to_be_visible()

    def choose_in_corrections(self, selector):
        """Waits for the sheet's next page."""
        page = self.host.locator("#correction > div").element_handle()
        self.host.locator(f"#correction {selector}").click()
        self.host.wait_for_function("page => !page.isConnected", arg=page)
        expect(
            self.host.locator("#correction .htmx-added, #correction.htmx-settling")
        ).to_have_count(0)

    def confirm_correction(self):
        with self.entering():
            self.host.locator("#confirm-correction").click()
        expect(self.host.locator("#correcting")).to_be_hidden()

    def enter_cards(self, cards):
        """Before `deal`: the first seats hold these, and the others the filler."""
        self.choose("dealing", 1)
        self.build_deck(**{card: cards.count(card) for card in cards})
        self.host.locator("#enter-cards").click()
        for seat, card in enumerate(cards):
            self.host.locator("#holders select").nth(seat).select_option(card)

    def deal(self, briefing=False):
        """Unless it is wanted, a first game's briefing is skipped."""
        self.press(self.host.locator("[data-verb=deal]"))
        expect(self.host.locator("#prompt input")).to_be_attached()
        if not briefing and (skip := self.host.locator("#skip-briefing")).count():
            self.press(skip)
            expect(skip).to_have_count(0)

    def look_at_cards(self):
        """Each player holds their card. Returns who holds which."""
        holders = {}
        for name, phone in self.phones.items():
            with holding(phone):
                expect(phone.locator("#card")).to_be_visible()
                sprite = phone.locator("#card .flip use").first.get_attribute("href")
            expect(phone.locator("#card")).to_be_hidden()
            holders.setdefault(sprite.partition("#")[2], []).append(name)
        return holders

    @property
    def step(self):
        return self.host.locator("#step > section").get_attribute("data-step")

    @property
    def prompt(self):
        return self.host.locator("#prompt input").get_attribute("value")

    def press(self, target):
        target.click()

    def at(self, step):
        expect(self.host.locator("#step > section")).to_have_attribute("data-step", step)

    def move_on(self):
        """Past the words that close the last entry, if the console shows some."""
        interlude = self.host.locator("[data-pane=interlude]")
        if self.host.locator("[data-pane=interlude]:not([data-seconds], [hidden])").count():
            self.press(interlude.locator(".onward"))
        expect(interlude).to_be_hidden()

    @contextmanager
    def entering(self):
        """Waits until the console shows what came of the entry."""
        prompt = self.prompt
        yield
        expect(self.host.locator(f"#prompt input[value='{prompt}']")).to_have_count(0)

    def tile(self, name):
        self.move_on()
        named = self.host.locator("bdi", has_text=re.compile(f"^{re.escape(name)}$"))
        return self.host.locator("#step form:visible .tile").filter(has=named)

    def choose_form(self, step, verb):
        """The tab of that verb's form, unless it is the one on show."""
        self.move_on()
        if (tab := self.host.locator(f"[data-tab={step}-{verb}]:visible")).count():
            self.press(tab)

    def tap(self, step, verb=None, *names):
        """At that step, tap these players, then, if it takes one, that button or the main one."""
        self.at(step)
        self.choose_form(step, verb)
        if self.host.locator("#unshown").count():
            self.host.locator("#unshown summary").click()
            verb = "on"
        at_once = names and self.host.locator("#step [data-at-once]:visible").count()
        button = f"[data-verb={verb}]:visible" if verb else ".actions .primary:visible"
        with self.entering():
            for name in names:
                (self.press if at_once else Locator.click)(self.tile(name))
            if not at_once:
                self.press(self.host.locator(f"#step {button}"))
            if (abstained := self.host.locator("[data-abstained]:visible")).count():
                self.press(abstained)

    def point(self, suspect, *voters):
        """In a form of hands, these voters point to that suspect."""
        self.move_on()
        if (another := self.host.locator("[data-another]:visible")).count():
            self.press(another)
        for name in (suspect, *voters):
            self.tile(name).click()

    def go_on_until(self, step):
        """Pass over the steps at which nothing need be chosen."""
        for _ in range(40):
            if (now := self.step) == step:
                return
            if now == "last_question" and not self._stop_the_quiz():
                continue
            offered = self.host.locator("#step .actions button:enabled").evaluate_all(
                "all => all.map((button) => button.dataset.verb)"
            )
            self.tap(now, next((verb for verb in PASSES if verb in offered), None))
        raise AssertionError(f"never came to {step}")

    def _stop_the_quiz(self):
        """Or its clock could replace a button before it is tapped. False if dawn came first."""
        self.host.locator("#pause-button").click()
        return self.host.wait_for_function(f"() => {{ {QUIZ_STOPPED} }}").json_value() == "paused"

    def condemn(self, name):
        self.go_on_until("vote")
        self.tap("vote", "totals", name)
        self.tap("count", "confirm")

    def quick_win(self, wolf):
        """The first player, who is `wolf`, is the Lougawou and leaves. It ends at the titles."""
        self.enter_cards(["lougawou"])
        self.deal()
        phone = self.phones[wolf]
        phone.locator("[data-open=menu]").click()
        phone.locator("#leave summary").click()
        phone.locator("#leave .danger").first.click()
        self.tap("end")
        self.at("winners")
        self.turn_to("titles")

    def play_again(self):
        self.press(self.host.locator("#to-lobby"))
        expect(self.host.locator("#here")).to_be_visible()

    def turn_to(self, slide):
        """Step through the reveal as far as that slide."""
        onward = self.host.locator("#step .actions .primary")
        while (now := self.step) != slide:
            asked = onward.get_attribute("hx-vals")
            skip = self.host.locator("#recap")
            self.press(skip if now == "title" and skip.count() else onward)
            expect(onward).not_to_have_attribute("hx-vals", asked)

    def undo(self):
        self.host.locator("#undo-button").click()
        with self.entering():
            self.host.locator("#undo .primary").click()
        expect(self.host.locator("#undo")).to_be_hidden()
