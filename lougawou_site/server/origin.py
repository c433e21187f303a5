"""Refuses a WebSocket or a poll that a page of another site opens with the visitor's cookies."""

from typing import Any

from lougawou_common.asgi import Application, Receive, Send

DEFAULT_PORTS = {b"http": b":80", b"https": b":443"}


class SameOriginOnly:
    """Lets a request through only if its Origin header names the same place as its Host header.

    Channels' validators need a list of hosts, which a laptop on someone's Wi-Fi does not have.
    """

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if _is_same_origin(scope["headers"]):
            await self.application(scope, receive, send)
        else:
            await refuse(scope, receive, send)


async def refuse(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    """Answer with 403."""
    await receive()
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    else:
        await send({"type": "http.response.start", "status": 403, "headers": []})
        await send({"type": "http.response.body", "body": b""})


def _is_same_origin(headers: list[tuple[bytes, bytes]]) -> bool:
    origins = [value.lower() for name, value in headers if name == b"origin"]
    hosts = [value.lower() for name, value in headers if name == b"host"]
    if len(origins) != 1 or len(hosts) != 1:
        return False
    scheme, _, place = origins[0].partition(b"://")
    if scheme not in DEFAULT_PORTS or not place:
        return False
    implied = DEFAULT_PORTS[scheme]
    return place.removesuffix(implied) == hosts[0].removesuffix(implied)
