"""Who is asking."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from django.http import HttpRequest

Ip = IPv4Address | IPv6Address


def client_address(asker: HttpRequest | dict[str, Any]) -> str:
    """The key under which to limit a request's or a socket scope's client. A room shares one."""
    if isinstance(asker, HttpRequest):
        ip = parse_ip(asker.META.get("REMOTE_ADDR", ""))
    else:
        ip = peer_of(asker)
    if isinstance(ip, IPv6Address):  # One subscriber holds a whole /64.
        return str(ip_network((int(ip) >> 64 << 64, 64)))
    return str(ip or "unknown")


def peer_of(scope: dict[str, Any]) -> Ip | None:
    return parse_ip(scope["client"][0]) if scope.get("client") else None


def parse_ip(text: str) -> Ip | None:
    """None if it is no address. An IPv4 address that is written as IPv6 comes back as IPv4."""
    try:
        ip = ip_address(text)
    except ValueError:
        return None
    return ip.ipv4_mapped if isinstance(ip, IPv6Address) and ip.ipv4_mapped else ip
