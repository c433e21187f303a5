"""Following a table over a WebSocket."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic
from typing import Any

from autobahn.exception import Disconnected

from lougawou_common.asgi import Receive, Send
from lougawou_common.outage import surviving

from . import background
from .follower import Follower, Frame, as_text, the_time

logger = logging.getLogger(__name__)

PING = "ping"


async def serve_socket(
    kind: type[Follower], scope: dict[str, Any], receive: Receive, send: Send
) -> None:
    """An ASGI application of its own, once it is given the `kind`.

    A Channels consumer would have its own channel on the layer, where the table's relay listens
    for all its sockets, and would go to the database's thread at every ping of every phone.
    """
    await Socket(kind(scope), send).serve(receive)


class Socket:
    def __init__(self, follower: Follower, send: Send) -> None:
        self.follower, self._send = follower, send
        self._following: asyncio.Task[None] | None = None

    async def serve(self, receive: Receive) -> None:
        """Returns once the connection has ended."""
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.connect":
                    await self.open()
                else:
                    await self.hear(message.get("text"))
        finally:
            if self._following:
                self._following.cancel()
            await self.follower.leave()

    async def open(self) -> None:
        with surviving("open a socket"):
            await self.follower.join()
            # A page cannot tell a refused handshake from a lost network, so it is told in a frame.
            await self._send({"type": "websocket.accept"})
            await self.tell_the_time()
            self._following = background.start(self._follow())
            return
        await self.close()

    async def hear(self, text: str | None) -> None:
        """A page sends nothing but pings."""
        if text != PING:
            await self.close()
            return
        self.follower.heard_at = monotonic()
        await self.tell_the_time()

    async def _follow(self) -> None:
        """A failure closes the socket, so that its page opens another."""
        try:
            over = False
            while not over:
                frames = await self.follower.news()
                over = self.follower.dismissed
                for frame in frames:
                    await self.tell(frame)
        except Exception:
            logger.exception("A screen could not be updated")
            self.follower.make_way()
        await self.close()

    async def tell_the_time(self) -> None:
        if not self.follower.dismissed:
            await self.tell(the_time())

    async def tell(self, frame: Frame) -> None:
        # Daphne raises this from the moment a socket starts to close until it says that it has.
        with suppress(Disconnected):
            await self.send(as_text(frame))

    async def send(self, text: str) -> None:
        await self._send({"type": "websocket.send", "text": text})

    async def close(self) -> None:
        await self._send({"type": "websocket.close"})
