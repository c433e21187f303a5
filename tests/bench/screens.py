"""The measures that need real browsers. Each returns its figures."""

import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil
from playwright.sync_api import sync_playwright

from tests.support.balancer import Balancer
from tests.support.browser import WITH_MOTION, Devices, launch
from tests.support.engines import ENGINES, PHONE, open_window
from tests.support.mixed_party import join
from tests.support.party import connected
from tests.support.remote import RemoteTable, open_table
from tests.support.server import Server
from tests.support.visitor import Visitor

#: Long enough for the smoke to rest, and for a socket to have stopped being tried at every turn.
SETTLE_SECONDS = 8
#: When the page last showed a name more, by the machine's clock.
NOTE_NAMES = """
    window.names = {};
    document.addEventListener("regions", () => {
        for (const each of document.querySelectorAll(".chips bdi")) {
            names[each.textContent] = names[each.textContent] || Date.now() / 1000;
        }
    });
"""


@contextmanager
def _server():
    with tempfile.TemporaryDirectory() as data:
        server = Server(data).start()
        try:
            yield server
        finally:
            server.kill()


def _processor_seconds(browser):
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    main = psutil.Process(next(each["id"] for each in processes if each["type"] == "browser"))
    seconds = 0
    for process in (main, *main.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


def batteries(seconds=20):
    """The percentage of a core that a Chromium of its own takes for each screen, left alone."""
    figures = {}
    with _server() as server, Balancer(server) as no_sockets, sync_playwright() as playwright:
        no_sockets.new_sockets = "refused"
        table, pages = RemoteTable(server, dealt=False), {}
        for name, kind, visitor, url in [
            ("phone", "phone", table.phones[0], server.origin + table.link),
            ("polling_phone", "phone", table.phones[1], no_sockets.origin + table.link),
            ("console", "phone", table.host, server.origin + table.console),
            ("tv", "tv", None, server.origin + table.link.replace("/t/", "/screen/")),
        ]:
            page = pages[name] = getattr(Devices(launch(playwright)), kind)(
                real_time=True, **WITH_MOTION
            )
            cookies = visitor.cookies.items() if visitor else ()
            page.context.add_cookies(
                [{"name": k, "value": v, "url": server.origin} for k, v in cookies]
            )
            page.goto(url)
            connected(page)
            # From then on it plays the video that keeps it awake.
            page.keyboard.press("Shift")

        def measure(moment):
            time.sleep(SETTLE_SECONDS)
            before = {
                name: _processor_seconds(page.context.browser) for name, page in pages.items()
            }
            time.sleep(seconds)
            for name, page in pages.items():
                spent = _processor_seconds(page.context.browser) - before[name]
                figures[f"{moment}_{name}"] = 100 * spent / seconds

        measure("lobby")
        for moment, step in (("night", "hunt"), ("debate", "debate"), ("reveal", "winners")):
            table.play_until(f'data-step="{step}"')
            measure(moment)
    return figures | {"worst": max(figures.values())}


def outages():
    """The seconds until a phone shows news, in the worst of the three engines."""
    figures = {}
    with _server() as server, Balancer(server) as balancer, ExitStack() as closing:
        host = Visitor(server.loopback).claim_owner(server)
        console, link = open_table(host)
        phones = [open_window(engine, PHONE, closing) for engine in ENGINES]

        def add(name):
            host.post(f"{console}people/add", names=name)

        def note(figure, since, name):
            delays = [phone.until("return names[arguments[0]]", name) - since for phone in phones]
            figures[figure] = max(delays)

        def all_follow(way):
            for phone in phones:
                phone.follows(way)

        balancer.new_sockets = "ignored"
        for phone in phones:
            join(phone, balancer.origin + link, phone.name)
        firsts = []
        for phone in phones:
            phone.goto(balancer.origin + link)
            phone.follows("polls")
            polls = (
                "performance.getEntriesByType('resource').filter(({ name }) => /poll/.test(name))"
            )
            firsts.append(phone.until(f"return ({polls}[0] || {{}}).responseEnd") / 1000)
            phone.run(NOTE_NAMES)
        figures["socket_never_opens_s"] = max(firsts)

        balancer.new_sockets = "carried"
        for length in (1, 10, 100):
            all_follow("socket")
            with balancer.outage():
                add(name := f"Silence {length}")
                time.sleep(length)
            note(f"after_silence_of_{length}_s", time.time(), name)
        all_follow("socket")
        server.kill()
        time.sleep(100)
        server.start()
        since = time.time()
        add("Restart")
        note("after_no_server_for_100_s", since, "Restart")

        all_follow("socket")
        since = time.time()
        balancer.cut_sockets()
        add("Cut")
        note("socket_is_cut_s", since, "Cut")
    return figures
