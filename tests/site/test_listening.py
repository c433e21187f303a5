import errno
import io
from ipaddress import ip_address

import pytest
import segno
from django.core.management import CommandError

from lougawou_common.network import Address
from lougawou_site.management.commands.serve import Command
from lougawou_site.server import banner
from lougawou_site.server.listening import Endpoint


def test_the_default_is_every_interface_on_port_8000():
    options = Command().create_parser("lougawou", "serve").parse_args([])
    assert Endpoint.parse(options.host, options.port) == Endpoint(ip_address("0.0.0.0"), 8000)


@pytest.mark.parametrize("port", ["", "0", "-1", "65536", "80.5", "²", "9" * 12])
def test_bad_ports(port):
    with pytest.raises(CommandError, match="--port must be a number from 1 to 65535"):
        Endpoint.parse("127.0.0.1", port)


@pytest.mark.parametrize("host", ["", "999.1.1.1", "127.0.0.1:8000", "http://localhost"])
def test_bad_hosts(host):
    with pytest.raises(CommandError, match="--host must be an IP address"):
        Endpoint.parse(host, "8000")


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("0.0.0.0", "http://localhost:81"),
        ("localhost", "http://127.0.0.1:81"),
        ("[::1]", "http://[::1]:81"),
    ],
)
def test_the_address_for_the_hosts_own_browser(host, url):
    assert Endpoint.parse(host, "81").own_url == url


@pytest.mark.parametrize(
    ("code", "words"),
    [(errno.EADDRNOTAVAIL, "not an address of this machine"), (errno.EACCES, "may not listen")],
)
def test_the_systems_refusals_are_explained(code, words):
    assert words in Endpoint.parse("127.0.0.1", "80").explain(OSError(code, "refused"))


def greeting(monkeypatch, addresses, host="0.0.0.0", token=None, encoding="utf-8"):
    monkeypatch.setattr(banner, "reachable_addresses", lambda: addresses)
    terminal = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    return banner.banner(Endpoint.parse(host, "8000"), token, terminal)


def test_the_banner_draws_the_best_address_and_lists_the_others(monkeypatch):
    addresses = [Address("192.168.1.20", "wlan0"), Address("10.0.0.7", "eth0")]
    text = greeting(monkeypatch, addresses, token="secret")
    code = io.StringIO()
    segno.make_qr("http://192.168.1.20:8000/").terminal(out=code, compact=True, border=2)
    assert "\n  ".join(code.getvalue().splitlines()) in text
    assert "join at http://192.168.1.20:8000/\n  or on eth0: http://10.0.0.7:8000/\n" in text
    assert "http://localhost:8000/accounts/claim/secret/" in text


def test_a_terminal_that_cannot_draw_still_gets_the_address(monkeypatch):
    text = greeting(monkeypatch, [Address("192.168.1.20", "wlan0")], encoding="ascii")
    assert text.isascii()
    assert "http://192.168.1.20:8000/" in text


def test_the_banner_says_why_no_phone_can_join(monkeypatch):
    assert "No network found" in greeting(monkeypatch, [])
    assert "Only this machine" in greeting(monkeypatch, [], host="127.0.0.1")


@pytest.mark.parametrize(
    ("platform", "variables", "coloured"),
    [
        ("linux", {"TERM": "xterm"}, True),
        ("linux", {"TERM": "dumb"}, False),
        ("win32", {}, False),
        ("win32", {"WT_SESSION": "1"}, True),
    ],
)
def test_only_a_terminal_that_reads_colour_codes_gets_them(
    monkeypatch, platform, variables, coloured
):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(banner, "reachable_addresses", lambda: [Address("192.168.1.20", "wlan0")])
    with monkeypatch.context() as posing:
        posing.setattr("os.environ", variables)
        posing.setattr("django.core.management.color.HAS_COLORAMA", False)
        posing.setattr("sys.stdout", terminal := Terminal())
        posing.setattr("sys.platform", platform)
        text = banner.banner(Endpoint.parse("0.0.0.0", "8000"), None, terminal)
    assert "█" in text
    assert ("\x1b" in text) == coloured
