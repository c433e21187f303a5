"""Showing the host their first page, for `serve --open`."""

import os
import socket
import sys
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.urls import reverse

from lougawou_site.server.listening import Endpoint

#: A server that has prepared its data listens well within this.
PATIENCE_SECONDS = 30


def first_page(endpoint: Endpoint, owner_token: str | None) -> str:
    path = reverse("claim", args=[owner_token]) if owner_token else reverse("dashboard")
    return str(settings.PUBLIC_URL or endpoint.own_url) + path


def open_browser(url: str) -> None:
    """It may wait until the browser is closed. The terminal has the address if none opens."""
    has_desktop = sys.platform in {"win32", "darwin"}
    # With no desktop, Python would start a text browser over the server's own terminal.
    if has_desktop or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(url)


def note_endpoint(endpoint: Endpoint) -> None:
    """For a second double-click to find. Call it under `maintenance`."""
    with suppress(OSError):  # A full disk must not stop the start.
        _note().write_text(f"{endpoint.ip} {endpoint.port}")


def noted_endpoint() -> Endpoint | None:
    """Where the last server to start on this data folder listens."""
    with suppress(OSError, ValueError):
        host, port = _note().read_text().split()
        return Endpoint.parse(host, port)
    return None


def wait_for(endpoint: Endpoint) -> bool:
    """Whether it accepts a connection, now or soon."""
    host = "localhost" if endpoint.ip.is_unspecified else str(endpoint.ip)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((host, endpoint.port), timeout=5):
            return True
        time.sleep(0.2)
    return False


def _note() -> Path:
    return Path(settings.DATA_FOLDER) / "locks" / "endpoint"
