"""Finding the client behind a proxy."""

from typing import Any

from django.conf import settings

from lougawou_common.asgi import Application, Receive, Send
from lougawou_common.clients import Ip, parse_ip, peer_of


class BehindProxies:
    """Believes X-Forwarded-For and X-Forwarded-Proto, but only from a trusted proxy."""

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if settings.TRUSTED_PROXIES and (peer := peer_of(scope)) and _is_trusted(peer):
            scope = {**scope, "client": [str(_behind(peer, scope)), 0]}
            if _listed(scope, b"x-forwarded-proto")[-1] == "https":
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self.application(scope, receive, send)


def _behind(peer: Ip, scope: dict[str, Any]) -> Ip:
    """Each proxy adds its own peer at the end. What precedes a stranger, the stranger wrote."""
    for hop in map(parse_ip, reversed(_listed(scope, b"x-forwarded-for"))):
        if hop is None or not _is_trusted(peer):
            break
        peer = hop
    return peer


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    joined = b",".join(value for name, value in scope["headers"] if name == header)
    return [value.strip() for value in joined.decode("latin-1").split(",")]


def _is_trusted(ip: Ip) -> bool:
    return any(ip in network for network in settings.TRUSTED_PROXIES)
