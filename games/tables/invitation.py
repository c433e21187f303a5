"""Where phones find this server."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from lougawou_common.network import is_local_only, reachable_addresses


def own_addresses(port: int | str) -> dict[str, str]:
    """The name of each network, by the origin that a phone may reach on it; the likeliest first."""
    return {f"http://{each.ip}:{port}": each.interface for each in reachable_addresses()}


def addresses_for(request: HttpRequest) -> dict[str, str]:
    """`own_addresses`, and the origin of this request, which may have no network's name."""
    if settings.PUBLIC_URL:
        return {settings.PUBLIC_URL: ""}
    asked = urlsplit(f"{request.scheme}://{request.get_host()}")
    found = own_addresses(request.get_port())
    hostname = asked.hostname or ""
    if not is_local_only(hostname):
        own = {asked.geturl(): found.get(asked.geturl(), "")}
        # A name with no dot, such as the laptop's own, seldom means anything to a phone.
        found = own | found if "." in hostname else found | own
    return found


@lru_cache(maxsize=512)
def qr_code(url: str) -> SafeString:
    drawing = segno.make_qr(url, error="m").svg_inline(
        omitsize=True, border=3, dark="#0b1220", light="#f7ecd4", svgclass=None, lineclass=None
    )
    return mark_safe(drawing)
