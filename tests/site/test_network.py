from ipaddress import ip_address

import ifaddr
import pytest

from lougawou_common import network
from lougawou_common.network import Address, is_local_only, reachable_addresses

INTERFACES = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
    "tailscale0": ["100.64.0.3"],
    "eth1": ["169.254.3.4"],
    "eth0": ["10.0.0.7"],
    "wlan0": [("fe80::1", 0, 3), "172.20.10.2"],
}


@pytest.fixture
def laptop(monkeypatch):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in INTERFACES.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_wifi_comes_first_and_virtual_networks_last(laptop):
    assert [address.ip for address in reachable_addresses()] == [
        "172.20.10.2",
        "10.0.0.7",
        "192.168.56.1",
        "172.17.0.1",
        "100.64.0.3",
    ]


@pytest.mark.parametrize(
    ("bound", "expected"), [("10.0.0.7", [Address("10.0.0.7", "eth0")]), ("127.0.0.1", [])]
)
def test_only_the_address_listened_on_is_offered(laptop, monkeypatch, bound, expected):
    monkeypatch.setattr(network.binding, "ip", ip_address(bound))
    assert reachable_addresses() == expected


@pytest.mark.parametrize(
    "name",
    ["localhost", "LocalHost.", "a.localhost", "127.8.9.1", "::1", "[::1]", "0.0.0.0", "::"],
)
def test_local_names(name):
    assert is_local_only(name)


@pytest.mark.parametrize("name", ["party.test", "192.168.1.20", "notlocalhost", "127.party.test"])
def test_names_that_a_phone_may_reach(name):
    assert not is_local_only(name)
