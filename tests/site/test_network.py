from ipaddress import ip_address
from types import SimpleNamespace

import ifaddr
import psutil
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
    monkeypatch.setattr(psutil, "net_if_stats", dict)


def test_on_windows_a_disconnected_adapter_is_left_out_and_the_real_wifi_wins(monkeypatch):
    # Each has a description, a name, an address, and whether it is connected.
    listed = [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "192.168.80.1", True),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "Connexion* 2", "192.168.137.1", True),
        ("TP-Link Wireless USB Adapter", "Wi-Fi 2", "192.168.0.14", False),
        ("Realtek PCIe GbE Family Controller", "Ethernet", "192.168.1.30", False),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "172.20.10.2", True),
    ]
    adapters = [
        ifaddr.Adapter("{guid}", about, [ifaddr.IP(ip, 24, name)]) for about, name, ip, _ in listed
    ]
    states = {name: SimpleNamespace(isup=connected) for _, name, _, connected in listed}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    found = [address.ip for address in reachable_addresses()]
    assert found == ["172.20.10.2", "192.168.137.1", "192.168.80.1"]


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
