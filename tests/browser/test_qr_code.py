"""The QR code, read from the picture on the laptop, and opened by a phone on a real network."""

import shutil
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import Devices
from tests.support.namespaces import Machine
from tests.support.party import Party
from tests.support.programs import ZBAR
from tests.support.server import COMMAND, Server


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack


def scan(page):
    picture = page.locator("#step .qr").screenshot()
    read = [ZBAR.require(), "--quiet", "--raw", "--nodbus", "png:-"]
    return subprocess.check_output(read, input=picture).decode().strip()


def test_a_phone_joins_by_it_and_it_follows_the_network(prepared_data, tmp_path, closing):
    closing.callback((laptop := Machine()).close)
    closing.callback((phones := Machine(beside=laptop)).close)
    laptop.ip(
        "link add docker0 type veth peer name container",
        "link set container up",
        "link add wlan1 type veth peer name unplugged",
        f"link add wlan0 type veth peer name wifi netns {phones.pid}",
    )
    laptop.plug("docker0", "192.168.16.1/24")
    laptop.plug("wlan1", "192.168.1.20/24")
    laptop.plug("wlan0", "10.20.0.2/24")
    phones.plug("wifi", "10.20.0.9/24")
    server = Server(
        shutil.copytree(prepared_data, tmp_path / "data"), None, laptop.inside + COMMAND
    )
    server.host, server.origin = "0.0.0.0", f"http://localhost:{server.port}"
    closing.callback(server.start().kill)
    playwright = closing.enter_context(sync_playwright())
    here, there = (Devices(each.launch_chromium(playwright, tmp_path)) for each in (laptop, phones))

    party = Party(server, there, host=here.laptop())
    party.link = scan(party.host)
    assert party.link == f"http://10.20.0.2:{server.port}/t/{party.code}/"
    assert "192.168.1.20" not in party.host.content()
    party.join("Anaïs")
    expect(party.host.locator("#guests")).to_contain_text("Anaïs")

    # Everyone moves to a hotspot, and nobody touches the console.
    laptop.ip("address flush dev wlan0")
    expect(party.host.locator("#step .invitation")).to_contain_text("192.168.16.1")
    phones.ip("address flush dev wifi")
    laptop.plug("wlan0", "172.20.10.2/28")
    phones.plug("wifi", "172.20.10.3/28")
    expect(party.host.locator("#step .invitation")).to_contain_text("172.20.10.2")
    party.link = scan(party.host)
    party.join("Ben")
    expect(party.host.locator("#guests")).to_contain_text("Ben")
    assert server.unexpected_errors() == []
