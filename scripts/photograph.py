"""Takes screenshots along the tests' tour of every screen."""

import argparse
import os
import tempfile
from itertools import chain, product
from pathlib import Path

import django
from playwright.sync_api import sync_playwright

FOR_THE_README = {
    "console-hands": "console",
    "phone-card": "card",
    "phone-day": "phone",
    "phone-explanation": "quiz",
    "screen-day": "screen",
    "screen-announcing-death": "death",
    "screen-cards": "reveal",
}
SHORT_NAMES = ["Anaïs", "Ben", "Chloé", "Dédé", "Élie", "Fanny", "Gaël", "Hugo", "Inès", "Jo"]
FIRST = ("Marie", "Jean", "Anne", "Louis", "Pierre", "Paul", "Rose", "Charles", "Lou", "Marc")
SECOND = ("Christophe", "Dominique", "Emmanuelle", "Ange", "Baptiste")


def main() -> None:
    parser = argparse.ArgumentParser("scripts/screenshots")
    parser.add_argument("folder", nargs="?", type=Path, help="keep every screen, with long names")
    parser.add_argument("--rules", choices=("lougawou", "werewolves"), default="lougawou")
    parser.add_argument("--regulars", action="store_true", help="their screens, in place of a game")
    parser.add_argument("--house", action="store_true", help="a game with every house rule")
    parser.add_argument("--no-host", action="store_true", help="a game with none, of 8 or more")
    parser.add_argument("--players", type=int, choices=range(6, 51), default=7, metavar="6..50")
    parser.add_argument("--size", default="390x844", help="of the phones (default: 390x844)")
    parser.add_argument("--locale", default="en-US")
    asked = parser.parse_args()

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    django.setup()
    from tests.support.browser import Devices, launch
    from tests.support.hostless_tour import HostlessTour
    from tests.support.house_tour import HouseTour
    from tests.support.server import Server
    from tests.support.still_clock import StillServer
    from tests.support.tour import Tour

    long_names = [f"{first}-{second}" for second, first in product(SECOND, FIRST)]
    names = long_names[: max(asked.players, 8 * asked.no_host)] if asked.folder else SHORT_NAMES
    viewport = dict(zip(("width", "height"), map(int, asked.size.split("x")), strict=True))
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = (StillServer if asked.no_host else Server)(data).start()
        try:
            devices = Devices(launch(playwright))
            options = {"locale": asked.locale, "viewport": viewport}
            kind = HostlessTour if asked.no_host else HouseTour if asked.house else Tour
            tour = kind(server, devices, names, **options)
            # As its host would, to put away the request that keeps a screen on.
            tour.tv.keyboard.press("Enter")
            walks = ["regulars"] if asked.regulars else ["lobby"] * (kind is Tour) + [asked.rules]
            for name, page in chain.from_iterable(getattr(tour, walk)() for walk in walks):
                if asked.folder:
                    path, whole = asked.folder / f"{name}.png", name.startswith("page")
                    page.screenshot(path=path, full_page=whole, animations="disabled")
                elif name in FOR_THE_README:
                    page.evaluate("document.activeElement.blur()")
                    path = Path("docs", "screenshots", f"{FOR_THE_README[name]}.jpg")
                    page.screenshot(path=path, quality=82, animations="disabled")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
