"""What every socket does: it is let in once, then follows its table's relay at its own pace."""

import asyncio
import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs

from autobahn.exception import Disconnected
from channels.db import database_sync_to_async
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games.models import Table
from games.screens.regions import Regions
from games.tables.access import Grant
from games.tables.devices import device_of
from games.tables.limits import MOST_SOCKETS_A_DEVICE
from games.tables.refusals import TooFast
from lougawou_common.asgi import Receive, Send
from lougawou_common.clock import clock
from lougawou_common.outage import surviving

from . import background
from .pushes import Push
from .relay import Relay
from .relays import relays

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

logger = logging.getLogger(__name__)

PING = "ping"

Frame = dict[str, object]


class Socket:
    """An ASGI application of its own.

    A Channels consumer would have its own channel on the layer, where the table's relay listens
    for all its sockets, and would go to the database's thread at every ping of every phone.
    """

    def __init__(self, scope: dict[str, Any], send: Send) -> None:
        self.scope, self._send = scope, send
        self.relay: Relay | None = None
        self.device = ""
        self.grant: Grant | None = None
        self.language = settings.LANGUAGE_CODE
        self.version = 0
        self.sent: Regions = {}
        self.heard_at = monotonic()
        self.dismissed = False
        self._last_words: Frame | None = None
        self._news = asyncio.Event()
        self._following: asyncio.Task[None] | None = None

    def admit(self, **route: Any) -> Table | None:
        """The table, once it is sure to be rendered for this screen; None to refuse."""
        raise NotImplementedError

    def part(self, push: Push) -> Regions | None:
        """None if this screen no longer belongs here."""
        raise NotImplementedError

    def attending(self) -> int | None:
        return None

    def notify(self) -> None:
        self._news.set()

    def notify_presence(self) -> None:
        return

    def dismiss(self, why: str = "") -> None:
        self._end_with({"gone": True, "why": why} if why else {"gone": True})

    def turn_away(self, reason: "StrOrPromise") -> None:
        with translation.override(self.language):
            self._end_with({"refused": str(reason)})

    def _end_with(self, frame: Frame) -> None:
        if not self.dismissed:
            self.dismissed, self._last_words = True, frame
            self.notify()

    @classmethod
    async def application(cls, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        await cls(scope, send).serve(receive)

    async def serve(self, receive: Receive) -> None:
        """Returns once the connection has ended."""
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.connect":
                    await self.connect()
                else:
                    await self.hear(message.get("text"))
        finally:
            self.dismissed = True
            if self._following:
                self._following.cancel()
            if self.relay:
                await relays.leave(self.relay, self)

    async def connect(self) -> None:
        self.device = device_of(self.scope["cookies"])
        asked = parse_qs(self.scope["query_string"].decode(errors="replace")).get("language", [])
        self.language = next((x for x in asked if x in dict(settings.LANGUAGES)), self.language)
        with surviving("open a socket"):
            await self.open()
            return
        await self.close()

    async def open(self) -> None:
        try:
            table = await database_sync_to_async(self._admit)()
        except TooFast:
            table = None
        # A page cannot tell a refused handshake from a lost network, so it is told in a frame.
        await self._send({"type": "websocket.accept"})
        self._following = background.start(self._follow())
        if table is None:
            self.dismiss()
            return
        await self.tell_the_time()
        self.version = table.version - 1
        self.relay = relay = relays.join(table.pk, self)
        self.enforce_limits([each for each in relay.listeners if isinstance(each, type(self))])
        await relay.catch_up(table.version)
        self.notify()

    def enforce_limits(self, same_kind: Sequence["Socket"]) -> None:
        """Turn away the sockets that are too many, now that this one has joined `same_kind`."""
        # The oldest goes, since it is most often a socket that died without closing.
        of_this_device = [
            each for each in same_kind if each.device == self.device and not each.dismissed
        ]
        for oldest in of_this_device[:-MOST_SOCKETS_A_DEVICE] if self.device else []:
            oldest.turn_away(_("This page is open in too many tabs. Reload the one you want."))

    def _admit(self) -> Table | None:
        table = self.admit(**self.scope["url_route"]["kwargs"])
        if table:
            table.refresh_from_db(fields=["version"])
        return table

    async def hear(self, text: str | None) -> None:
        """A page sends nothing but pings."""
        if text != PING:
            await self.close()
            return
        self.heard_at = monotonic()
        if not self.dismissed:
            await self.tell_the_time()

    async def _follow(self) -> None:
        """Show each push, or only the latest after falling behind. A failure closes the socket."""
        try:
            while not self.dismissed:
                await self._news.wait()
                self._news.clear()
                if self.relay and not self.dismissed:
                    await self.show(self.relay)
            if self._last_words:
                await self.tell(self._last_words)
        except Exception:
            logger.exception("A screen could not be updated")
            self.dismissed = True
        await self.close()

    async def show(self, relay: Relay) -> None:
        """Send the regions of the relay's latest push that this screen lacks."""
        if relay.latest is None or relay.version <= self.version:
            return
        self.version = relay.version
        regions = self.part(relay.latest)
        if regions is None:
            self.dismiss()
        elif changed := {key: html for key, html in regions.items() if self.sent.get(key) != html}:
            self.sent = regions
            await self.tell({"regions": changed})

    async def tell_the_time(self) -> None:
        await self.tell({"now": round(clock.now() * 1000)})

    async def tell(self, frame: Frame) -> None:
        # Daphne raises this from the moment a socket starts to close until it says that it has.
        with suppress(Disconnected):
            await self.send(json.dumps(frame, ensure_ascii=False, separators=(",", ":")))

    async def send(self, text: str) -> None:
        await self._send({"type": "websocket.send", "text": text})

    async def close(self) -> None:
        await self._send({"type": "websocket.close"})
