"""The settings of a server on the internet, behind an HTTPS proxy, read from their variables."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network

from django.core.exceptions import ImproperlyConfigured

_URL = re.compile(r"https://(?P<name>[a-z0-9][a-z0-9.-]*)(?::(?P<port>\d{1,5}))?/?")


def origin(url: str) -> str:
    """As a browser would spell it. Empty for a server that is not public."""
    if not url.strip():
        return ""
    match = _URL.fullmatch(url.strip().lower())
    if not match:
        raise ImproperlyConfigured(
            "LOUGAWOU_URL must look like https://play.example.org, with no path. "
            "On a local network, leave it unset."
        )
    port = "" if match["port"] in {None, "443"} else f":{match['port']}"
    return f"https://{match['name']}{port}"


def proxies(listed: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each, strict=False) for each in listed.replace(",", " ").split()]
    except ValueError:
        raise ImproperlyConfigured(
            "LOUGAWOU_PROXIES must look like 10.0.0.2 or 10.0.0.0/24, joined by commas."
        ) from None
