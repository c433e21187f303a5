"""A walk through the screens of a table's own game. Each stop is a name and a page."""

from playwright.sync_api import expect

from games import engine
from tests.support.party import connected, holding
from tests.support.tour import Tour, open_sheet, visit

CARD = {
    "name": "Le Marchand de sable",
    "rule": "Chaque nuit, désignez deux joueurs. Le meneur vous dit d’un signe s’ils sont du même "
    "camp. Si vous désignez deux fois la même personne pendant la partie, elle s’endort pour de "
    "bon et ne voit pas le matin. Vous gagnez avec la ville, et personne ne doit jamais savoir "
    "qui vous êtes.",
    "line": "Le Marchand de sable se réveille, ouvre son sac, et désigne les deux personnes sur "
    "qui il souffle.",
}


class HouseTour(Tour):
    def seat_everyone(self, rules):
        party = self.party
        for name in self.names[:7]:
            party.join(name, **self.options)
        if self.names[7:]:
            party.add_phoneless(self.names[7:])
        party.choose_rules(rules)
        party.turn_on(
            *(each.key for each in engine.RULE_SETS[rules].settings if each.is_house_rule)
        )

    def own_card(self):
        host = self.host
        host.locator("#open-game").click()
        host.locator("#write-card").click()
        host.wait_for_selector("[name=rule]")
        yield "page-card", host
        for name, text in (CARD | {"rule": CARD["rule"] * 2}).items():
            host.fill(f"[name={name}]", text)
        host.locator("label:has([value=lantern])").click()
        host.select_option("[name=called]", "every_night")
        host.select_option("[name=points]", "2")
        host.locator("main .primary").click()
        expect(host.locator(".errorlist")).to_be_visible()
        yield "page-card-refused", host
        host.fill("[name=rule]", CARD["rule"])
        host.locator("main .primary").click()
        connected(host)

    def preset(self):
        party, host, console = self.party, self.host, self.host.url
        with party.sheet("game"):
            host.locator("#house-rules summary").click()
            host.locator("#house-rules").scroll_into_view_if_needed()
            yield "console-house-rules", host
            party.measured()
            host.locator("#saving summary").click()
            host.fill("#preset-name", "La veillée de Grand-Rivière")
            yield "console-saving", host
            host.locator("#saving button").click()
            expect(host.locator("#presets [aria-pressed=true] bdi")).to_be_visible()
            host.locator("#presets").scroll_into_view_if_needed()
            yield "console-presets", host
        yield "page-decks", visit(host, f"{self.server.origin}/host/decks/")
        connected(visit(host, console))
        yield from self.everywhere("house-lobby")

    def lougawou(self):
        party, host, names = self.party, self.host, self.names
        self.seat_everyone("lougawou")
        yield from self.own_card()
        yield from self.preset()
        yield from self.deal(["own_town_1", "lougawou", "manman_dlo", "lougawou"])
        party.go_on_until("election")
        party.tap("election", "elect", names[4])
        party.go_on_until("look")
        party.tap("look", "look", names[1])
        host.locator("[data-pane=interlude] [data-show]").click()
        yield "console-faction", host
        host.keyboard.press("Escape")
        party.move_on()
        yield "console-meeting", host
        party.go_on_until("own_1")
        party.move_on()
        yield "console-own-call", host
        party.tap("own_1", "choose", names[1], names[4])
        yield from self.correction("night", "[data-correction]", "[data-seat='4']")
        party.go_on_until("heir")
        party.move_on()
        yield "console-heir", host
        yield from self.announced("death")
        party.tap("heir", "heir", names[2])
        yield from self.announced("mayor")
        with holding(party.phones[names[4]]):
            yield "phone-watching", party.phones[names[4]]
        yield from self.everywhere("house-day", party.phones[names[4]])
        card = ("[data-correction=correct_card]", "[data-seat='5']", "[data-card=quimboiseur]")
        yield from self.correction("card", *card)
        yield from self.correction("revive", "[data-correction=correct_revive]", "[data-seat='4']")
        yield from self.announced("revival", "news")
        yield from self.correction(
            "winner", "[data-correction=correct_winner]", "[data-verb=win_town]"
        )
        yield from self.reveal(["cards", "story", "titles"])

    def correction(self, name, *taps):
        self.party.open_corrections()
        for number, selector in enumerate(taps):
            yield f"console-correct-{name}-{number}", self.host
            self.party.choose_in_corrections(selector)
        yield f"console-correct-{name}", self.host
        self.party.confirm_correction()

    def werewolves(self):
        party, host, names = self.party, self.host, self.names
        self.seat_everyone("werewolves")
        party.enter_cards(["werewolf", "seer", "witch", "hunter", "fool"])
        party.deal()
        yield "console-coaching", host
        with holding(party.phones[names[2]]):
            yield "phone-witch", party.phones[names[2]]
        yield from open_sheet("phone-rules", party.phones[names[2]], "book")
        party.go_on_until("look")
        yield "console-seer", host
        party.tap("look", "look", names[0])
        party.go_on_until("vote")
        party.tap("vote", "refuse")
        party.go_on_until("devour")
        party.tap("devour", "pack", names[3])
        party.move_on()
        yield "console-cure", host
        party.go_on_until("poison")
        yield "console-poison", host
        party.go_on_until("shoot")
        party.move_on()
        yield "console-shot", host
        party.tap("shoot", "shoot", names[5])
        yield from self.announced("shot")
        yield "console-debate", host
        party.tap("debate")
        party.point(names[4], names[0], names[1])
        yield "console-pointing", host
        party.tap("vote", "hands")
        party.tap("count", "confirm")
        yield from self.announced("count")
        yield from self.reveal(["cards", "title", "titles"])
