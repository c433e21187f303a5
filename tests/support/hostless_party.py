"""An evening with no host in real browsers, on a `StillServer`. The first player opened it."""

import re

from playwright.sync_api import expect

from games import engine
from tests.support.party import Party, connected


class HostlessParty(Party):
    def __init__(self, server, devices, names, host=None, **options):
        super().__init__(server, devices, host or devices.laptop(options.get("locale", "en-US")))
        for name in names:
            self.join(name, **options)
        self.opener = self.phones[names[0]]
        expect(self.host.locator("#opener option:enabled")).to_have_count(len(names))
        self.host.select_option("#opener select", label=names[0])
        expect(self.opener.locator("#deal")).to_be_visible()

    def open_table(self):
        self.host.goto(f"{self.server.origin}/host/")
        self.host.locator("#open-with-no-host").click()
        connected(self.host)
        self.code = self.host.locator("#step .code").inner_text()
        self.link = self.host.locator("#step .qr").get_attribute("data-link")

    def deal(self):
        """From the opener's phone. Returns who holds which card."""
        self.opener.locator("#deal").click()
        self.shown("call.deal")
        return self.look_at_cards()

    @property
    def call(self):
        """As the server has it, so that a screen which lags behind is waited for."""
        sql = "SELECT state FROM games_game g JOIN games_table t ON t.game_id = g.id"
        [(state,)] = self.server.query(sql)
        surveys = engine.public_view(engine.load(state)).surveys
        return surveys[0].call.name if surveys else "over"

    def shown(self, call):
        for phone in self.phones.values():
            expect(phone.locator(f".now[data-call='{call}']")).to_be_attached()

    def until(self, call):
        """Time passes, and nobody answers."""
        for _ in range(40):
            if self.call == call:
                return None if call == "over" else self.shown(call)
            self.server.skip()
        raise AssertionError(f"never came to {call}")

    def answer(self, name, *labels):
        """Tap these names, or the tiles with these words."""
        phone = self.phones[name]
        for label in labels:
            named = phone.locator("bdi", has_text=re.compile(f"^{re.escape(label)}$"))
            tile = phone.locator("#asked .answer").filter(has=named)
            if label in ("yes", "no", "nobody"):
                tile = phone.locator(f"#asked .answer[data-word={label}]")
            with phone.expect_response("**/reply") as answered:
                tile.click()
            assert answered.value.status == 204
            if len(labels) > 1:
                expect(tile).to_have_attribute("aria-pressed", "true")

    def all_answer(self, names, *labels):
        for name in names:
            self.answer(name, *labels)

    def control(self, selector):
        """One of the opener's, from the menu of their phone."""
        self.opener.locator("[data-open=menu]").click()
        self.opener.locator(selector).click()
        expect(self.opener.locator("#menu")).to_be_hidden()
