"""What is too old says so, and what lacks a part of today's web does without it."""

import re

import pytest
from playwright.sync_api import expect

from lougawou_site.config.folders import ASSETS
from tests.support.engines import TV
from tests.support.party import NAMES, Party, connected, holding
from tests.support.remote import open_table
from tests.support.visitor import Visitor

NOTICE = "This browser cannot run the game"
OLDER = "CSS.supports = (property) => property === 'color'"
#: iOS 15.0 has neither the element's methods nor its styles.
NO_DIALOGS = """
    for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
    const unknown = new CSSStyleSheet();
    unknown.replaceSync("@layer browser { dialog { all: unset } }");
    document.adoptedStyleSheets = [unknown];
"""
GAP = """
    const [one, other] = [...document.querySelectorAll(arguments[0])].map(
        (each) => each.getBoundingClientRect());
    return Math.max(other.left - one.right, other.top - one.bottom);
"""


def test_chromium_83_is_a_rooms_screen_but_no_phone(server, windows):
    host = Visitor(server.loopback).claim_owner(server)
    (console, link), tv = open_table(host), windows("chromium 83", TV)
    tv.goto(server.origin + link)
    tv.sees("[role=main]", "ask the host to seat you without a phone")

    tv.goto(f"{server.origin}/screen/")
    tv.fill("[name=code]", link.split("/")[2])
    tv.tap("main button")
    tv.follows()
    host.post(f"{console}people/add", names="Anaïs, Ben")
    tv.sees(".chips", "Ben")
    wanted = tv.run("return parseFloat(getComputedStyle(document.querySelector('.chips')).rowGap)")
    tv.until(f"return (function () {{ {GAP} }})('.chips li') > 0")
    assert tv.run(GAP, ".chips li") == pytest.approx(wanted, abs=0.1)


def test_chromium_83_can_parse_every_script(windows):
    tv = windows("chromium 83")
    scripts = [*ASSETS.glob("static/js/*.js"), *ASSETS.glob("static/vendor/*.js")]
    assert len(scripts) > 10
    for path in scripts:
        source = re.sub(r"(?m)^export ", "", path.read_text(encoding="utf-8"))
        parse = "try { new Function(arguments[0]) } catch (error) { return error.message }"
        assert tv.run(parse, source) is None, path.name


@pytest.mark.parametrize(
    ("script", "options"),
    [
        (OLDER, {}),
        ("delete window.CSS", {}),
        ("", {"java_script_enabled": False}),
        ("", {"user_agent": "Mozilla/5.0 (Linux; Android 9) Chrome/93.0.4577.82 Mobile"}),
    ],
)
def test_an_older_phone_is_told_what_to_do_before_it_takes_a_seat(server, devices, script, options):
    _, link = open_table(Visitor(server.loopback).claim_owner(server))
    phone = devices.phone(locale="fr-FR", **options)
    phone.add_init_script(script)
    phone.goto(server.origin + link, wait_until="commit")
    expect(phone).to_have_url(re.compile("old-browser"))
    expect(phone.get_by_role("main")).to_contain_text("sans téléphone")


def test_an_older_tv_and_an_older_console_are_told_too(server, devices):
    party = Party(server, devices)
    for page, advice in ((party.screen(), "HDMI"), (party.host, "Sign in on another device")):
        page.add_init_script(OLDER)
        page.reload(wait_until="commit")
        expect(page.get_by_role("main")).to_contain_text(advice)


def test_a_page_whose_script_does_not_parse_does_not_look_alive(server, devices):
    devices.expect_error("Unexpected token")
    tv = Party(server, devices).screen()
    tv.route(
        "**/js/table.*", lambda route: route.fulfill(body="a ?!= b", content_type="text/javascript")
    )
    tv.reload(wait_until="commit")
    expect(tv.locator("h1")).to_have_text(NOTICE)


@pytest.mark.parametrize("file", ["js/table", "css/table"])
def test_a_page_that_came_without_a_file_loads_itself_again(server, devices, file):
    devices.expect_error("ERR_FAILED")
    phone = Party(server, devices).join("Anaïs")
    phone.route(f"**/{file}.*", lambda route: route.abort(), times=1)
    phone.reload()
    with phone.expect_response(f"**/{file}.*"):
        pass
    connected(phone)


def test_sheets_work_without_the_dialog_element(server, devices):
    host = devices.phone()
    host.add_init_script(NO_DIALOGS)
    party = Party(server, devices, host)
    phone = party.join(NAMES[0])
    phone.add_init_script(NO_DIALOGS)
    phone.reload()
    connected(phone)
    party.add_phoneless(NAMES[1:4])
    party.build_deck(lougawou=1)
    party.deal()

    phone.locator("[data-open=book]").click()
    expect(phone.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    phone.mouse.click(100, 20)
    expect(phone.locator("#book")).to_be_hidden()
    phone.locator("[data-open=menu]").click()
    party.go_on_until("hunt")
    expect(phone.locator("#menu")).to_be_hidden()

    party.tap("hunt", "pack", host.locator(".tile:not(.barred) bdi").first.inner_text())
    party.undo()
    party.at("hunt")
    host.locator("#blank-button").click()
    assert host.locator("#blank").bounding_box() == {"x": 0, "y": 0} | host.viewport_size


def test_a_long_press_selects_nothing_but_a_field_can_be_edited(server, devices):
    party = Party(server, devices)
    phone = party.join(NAMES[0])
    party.add_phoneless(NAMES[1:3])
    expect(party.host.locator("#names")).to_have_css("user-select", "text")
    party.deal()
    with holding(phone):
        for part in ("#card h2", "#card", "#book h2"):
            expect(phone.locator(part).first).to_have_css("user-select", "none")
