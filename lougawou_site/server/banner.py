"""What the terminal shows once the server is listening."""

import io
import os
from typing import TextIO

import segno
from django.conf import settings
from django.core.management.color import supports_color
from django.urls import reverse
from django.utils.translation import gettext as _

from lougawou_common.network import reachable_addresses
from lougawou_site.server.listening import Endpoint

WHITE_ON_BLACK = "\x1b[97;40m"
RESET = "\x1b[0m"


def banner(endpoint: Endpoint, owner_token: str | None, terminal: TextIO) -> str:
    origin = settings.PUBLIC_URL or endpoint.own_url
    lines = [_("Lougawou is running. Ctrl-C stops it."), "", *_for_phones(endpoint, terminal), ""]
    if owner_token:
        lines += [
            _(
                "This server has no owner yet. "
                "Open this link to create your account; it works once:"
            ),
            f"  {origin}{reverse('claim', args=[owner_token])}",
            "",
        ]
    lines.append(_("Hosts sign in at %(url)s") % {"url": origin + reverse("login")})
    return "\n".join(lines)


def _for_phones(endpoint: Endpoint, terminal: TextIO) -> list[str]:
    own = f"{endpoint.own_url}/"
    if settings.PUBLIC_URL:
        places = {"url": f"{settings.PUBLIC_URL}/", "worker": endpoint.own_url}
        return [_("Phones join at %(url)s, through a proxy to %(worker)s") % places]
    found = [
        {"url": f"http://{address.ip}:{endpoint.port}/", "network": address.interface}
        for address in reachable_addresses()
    ]
    if found:
        best, *others = found
        return [
            _("Phones on the same network join at %(url)s") % best,
            *("  " + _("or on %(network)s: %(url)s") % other for other in others),
            *_qr_code(best["url"], terminal),
        ]
    if endpoint.ip.is_unspecified:
        return [_("No network found. Join a Wi-Fi network or a hotspot so that phones can play.")]
    if endpoint.ip.is_loopback:
        return [_("Only this machine can reach %(url)s. For phones, drop --host.") % {"url": own}]
    return [_("Phones join at %(url)s") % {"url": own}, *_qr_code(own, terminal)]


def _qr_code(url: str, terminal: TextIO) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(out=drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(terminal.encoding or "utf-8")
    except UnicodeEncodeError:
        return []
    # The blocks are the code's light squares, so a light theme would invert it.
    start, end = (WHITE_ON_BLACK, RESET) if _has_colours(terminal) else ("", "")
    return ["", *(f"  {start}{row}{end}" for row in drawing.getvalue().splitlines())]


def _has_colours(terminal: TextIO) -> bool:
    """An old Windows console would print the codes as they are. Its background is dark anyway."""
    return terminal.isatty() and supports_color() and os.environ.get("TERM") != "dumb"
