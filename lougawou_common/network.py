"""The addresses at which a phone can reach this server. Nothing here sends a packet."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address

import ifaddr
import psutil
from django.conf import settings

# Containers, virtual machines and VPNs have addresses that the room's phones seldom share.
VIRTUAL_PREFIXES = (
    *("br-", "cali", "cni", "docker", "flannel", "lxc", "lxd", "podman", "vbox", "veth", "virbr"),
    *("vmnet", "ipsec", "nordlynx", "ppp", "proton", "tailscale", "tap", "tun", "utun", "wg", "zt"),
    *("bridge", "feth", "vmenet", "vnic"),
)
VIRTUAL_WORDS = (
    *("anyconnect", "bluetooth", "hamachi", "hyper-v", "loopback", "virtual", "virtuel", "vmware"),
    *("vpn", "wintun", "wireguard", "zerotier"),
)
#: Windows' own hotspot. Its adapter is a virtual one, but phones can join it.
HOTSPOT = "192.168.137.1"
WIRELESS_PREFIXES = ("wl", "en0")
WIRELESS_WORDS = ("wi-fi", "wifi", "wireless")

# In the order in which homes, schools and hotspots are likely to use them.
LOCAL_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass(frozen=True)
class Address:
    """One of this machine's addresses, and the name of the network adapter that has it."""

    ip: str
    interface: str


@dataclass
class Binding:
    """Where this process listens. Only `serve` knows."""

    #: None for every address.
    ip: IPv4Address | IPv6Address | None = None
    port: int | None = None


binding = Binding()


def reachable_addresses() -> list[Address]:
    """This machine's IPv4 addresses that the server listens on, the likeliest for a phone first.

    Listed afresh at each call, since the host may change networks during an evening.
    """
    if settings.PUBLIC_URL:  # Phones come through the proxy only.
        return []
    # Windows goes on listing an adapter that is disconnected, with its last address.
    down = {name for name, adapter in psutil.net_if_stats().items() if not adapter.isup}
    found = [
        Address(entry.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.nice_name not in down
        and isinstance(entry.ip, str)
        and _is_reachable(IPv4Address(entry.ip))
    ]
    return sorted(found, key=_rank)


def is_local_only(hostname: str) -> bool:
    """Whether this name or address, given without a port, would lead a phone back to itself."""
    name = hostname.lower().strip("[]").removesuffix(".")
    if name == "localhost" or name.endswith(".localhost"):
        return True
    try:
        ip = ip_address(name)
    except ValueError:
        return False
    if isinstance(ip, IPv6Address) and ip.ipv4_mapped:
        ip = ip.ipv4_mapped
    return ip.is_loopback or ip.is_unspecified


def is_virtual(interface: str) -> bool:
    name = interface.lower()
    return name.startswith(VIRTUAL_PREFIXES) or any(word in name for word in VIRTUAL_WORDS)


def _is_reachable(ip: IPv4Address) -> bool:
    return binding.ip in {None, ip} and not (
        ip.is_loopback or ip.is_link_local or ip.is_unspecified
    )


def _rank(address: Address) -> tuple[bool, bool, bool, int]:
    name = address.interface.lower()
    wireless = name.startswith(WIRELESS_PREFIXES) or any(word in name for word in WIRELESS_WORDS)
    ip = IPv4Address(address.ip)
    network = next((i for i, net in enumerate(LOCAL_NETWORKS) if ip in net), len(LOCAL_NETWORKS))
    virtual = is_virtual(name)
    return virtual, virtual and address.ip != HOTSPOT, not wireless, network
