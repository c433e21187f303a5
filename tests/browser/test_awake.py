"""Screens stay awake, as the desktop's screensaver sees it."""

import pytest
from playwright.sync_api import expect

from tests.support.daemons import wait_until
from tests.support.engines import ENGINES
from tests.support.party import NAMES, Party, connected
from tests.support.remote import open_table
from tests.support.visitor import Visitor

#: As on an iPhone, where only a tap made since the page loaded lets a video start.
NEEDS_A_TAP = """
    const play = HTMLMediaElement.prototype.play;
    addEventListener("pointerdown", () => (window.tapped = true), true);
    HTMLMediaElement.prototype.play = function () {
        window.video = this;
        if (window.tapped) return play.call(this);
        return Promise.reject(new DOMException("", "NotAllowedError"));
    };
"""
NOTE_THE_VIDEO = """
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () { return play.call((window.video = this)); };
"""


@pytest.mark.parametrize("engine", ENGINES)
def test_an_untouched_screen_asks_for_a_tap_and_then_stays_awake(server, windows, engine):
    _, link = open_table(Visitor(server.loopback).claim_owner(server))
    screen = windows(engine)
    screen.goto(server.origin + link.replace("/t/", "/screen/"))
    screen.follows()
    assert screen.run("return isSecureContext") is False
    screen.sees("#awake", "keep the screen on")
    assert not screen.desktop.bus.held

    screen.run(NOTE_THE_VIDEO)
    screen.tap(".welcome .code")
    wait_until(lambda: screen.desktop.bus.held, "the screensaver is held off")
    wait_until(lambda: not screen.texts("#awake"), "it stops asking")
    if engine == "chromium":
        assert screen.run("return video.playbackRate") == 0
    else:
        for beyond_half in (True, False, True):
            screen.until("return video.currentTime > 0.5 === arguments[0]", beyond_half)
    wait_until(lambda: screen.desktop.bus.held, "it is still held off")
    screen.until("return !video.paused && !video.loop && !video.muted")


def test_asking_tells_nothing_of_a_card_nor_of_who_woke(server, devices):
    party = Party(server, devices)
    for name in NAMES[:4]:
        party.join(name).add_init_script(NEEDS_A_TAP)
    party.build_deck(lougawou=1, manman_dlo=1)
    party.deal()
    holders = party.look_at_cards()
    phones = party.phones.values()
    for phone in phones:
        phone.reload()
        connected(phone)
        expect(phone.locator("#awake")).to_be_visible()
    assert len({phone.locator("#awake").screenshot() for phone in phones}) == 1

    party.go_on_until("hunt")
    for phone in phones:
        expect(phone.locator("#awake")).to_be_hidden()
    seer = party.phones[holders["manman_dlo"][0]]
    seer.locator("#hold-card").click()
    seer.wait_for_function("() => !video.paused")
    party.tap("hunt", "pack", holders["resident"][0])
    party.go_on_until("debate")
    for phone in phones:
        expect(phone.locator("#awake")).to_be_visible()
    seer.locator("h1").click()
    expect(seer.locator("#awake")).to_be_hidden()
