"""The system's Chromium, as the phones, the laptop and the screen of one room."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import CHROMIUM
from tests.support.server import HOSTNAME

OWNER = "owner"
PASSWORD = "night-falls-on-the-bay"

WITH_MOTION = {"reduced_motion": "no-preference"}
FINGER = Path(__file__).with_name("finger.js")

FLAGS = [
    f"--host-resolver-rules=MAP {HOSTNAME} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


class Devices:
    """Each device is a Page with cookies of its own. Options go to Playwright's `new_context`."""

    def __init__(self, browser):
        self.browser = browser
        self.errors = []
        self._expected = []

    def phone(self, locale="en-US", **options):
        return self._open("phone", 390, 844, locale, has_touch=True, is_mobile=True, **options)

    def laptop(self, locale="en-US", **options):
        return self._open("laptop", 1280, 800, locale, **options)

    def tv(self, locale="en-US", **options):
        return self._open("tv", 1920, 1080, locale, **options)

    def expect_error(self, pattern):
        """Allow errors that match this regular expression. Chromium logs one for any 4xx."""
        self._expected.append(re.compile(pattern))

    def unexpected_errors(self):
        return [
            error
            for error in self.errors
            if not any(pattern.search(error) for pattern in self._expected)
        ]

    def _open(self, kind, width, height, locale, real_time=False, **options):
        options.setdefault("viewport", {"width": width, "height": height})
        # Drawing the mountain's smoke without a graphics card would take most of a test's time.
        options.setdefault("reduced_motion", "reduce")
        context = self.browser.new_context(locale=locale, **options)
        context.set_default_timeout(15_000)
        if not real_time:
            context.add_init_script(path=FINGER)
        name = f"{kind} {len(self.browser.contexts)}"

        def note_console(message):
            if message.type == "error":
                self.errors.append(f"{name}: {message.text} ({message.location['url']})")

        context.on("console", note_console)
        context.on("weberror", lambda thrown: self.errors.append(f"{name}: {thrown.error}"))
        return context.new_page()


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM.require(), args=FLAGS)


@pytest.fixture
def browser():
    """Lasts one test only.

    Playwright's sync API keeps an event loop running in this thread, and while it does, Django's
    ORM and asyncio tests refuse to work.
    """
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def devices(browser):
    """Fails the test on any console error or uncaught exception that it did not expect."""
    room = Devices(browser)
    yield room
    # Playwright hands events over only during a call, so make one more.
    for context in browser.contexts:
        context.cookies()
    if errors := room.unexpected_errors():
        pytest.fail("The browser reported errors:\n" + "\n".join(errors), pytrace=False)


def double_tap(target, milliseconds=400):
    """The second tap lands on whatever is at that point by then."""
    page, point = target.page, point_on(target)
    page.evaluate("gap => { sessionStorage.gaps = JSON.stringify([5000, gap]) }", milliseconds)
    page.mouse.click(*point)
    # Long enough, on most runs, for the first tap to have changed the screen.
    page.wait_for_timeout(min(milliseconds, 300))
    # A tap that falls between two pages reaches neither, and would leave its gap to a later tap.
    for _ in range(10):
        page.mouse.click(*point)
        if page.wait_for_function("() => sessionStorage.gaps").json_value() == "[]":
            return
    raise AssertionError("no page felt the second tap")


def point_on(target):
    target.hover()
    expect(target).to_be_enabled()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def claim_owner(page, server, username=OWNER, password=PASSWORD):
    """Create the owner through the terminal's link. The page ends signed in, on the dashboard."""
    page.goto(server.owner_link)
    page.fill("[name=username]", username)
    page.fill("[name=password1]", password)
    page.fill("[name=password2]", password)
    page.press("[name=password2]", "Enter")
    page.wait_for_url(f"{server.origin}/host/")


def sign_in(page, server, username=OWNER, password=PASSWORD):
    page.goto(f"{server.origin}/accounts/login/")
    page.fill("[name=username]", username)
    page.fill("[name=password]", password)
    page.press("[name=password]", "Enter")
    page.wait_for_url(f"{server.origin}/host/")
