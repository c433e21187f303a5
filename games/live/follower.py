"""A page that follows its table, by a socket or by polls. It is let in once, then told its news."""

import asyncio
import json
import secrets
from collections.abc import Sequence
from time import monotonic
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl

from channels.db import database_sync_to_async
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games.models import Table
from games.screens.regions import Regions, checksum_of
from games.tables.access import Grant
from games.tables.devices import device_of
from games.tables.limits import MOST_PAGES_A_DEVICE
from games.tables.refusals import TooFast
from lougawou_common.clock import clock

from .pushes import Push
from .relay import Relay
from .relays import relays

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Frame = dict[str, object]


def the_time() -> Frame:
    return {"now": clock.milliseconds()}


def as_text(frames: Frame | list[Frame]) -> str:
    return json.dumps(frames, ensure_ascii=False, separators=(",", ":"))


class Follower:
    """Its query gives the page's `language`, a `page` id of its own choosing, and what it `has`."""

    def __init__(self, scope: dict[str, Any]) -> None:
        query = dict(parse_qsl(scope["query_string"].decode(errors="replace")))
        asked = query.get("language", "")
        self.scope = scope
        self.device = device_of(scope["cookies"])
        self.language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        self.page = (self.device, query.get("page") or secrets.token_hex())
        #: Whether this is a poll that follows an answered one, and so may be held.
        self.waits = "wait" in query
        #: A checksum of each thing that the page shows, by its name.
        self.has = dict(each.partition(":")[::2] for each in query.get("has", "").split(","))
        self.relay: Relay | None = None
        self.grant: Grant | None = None
        self.version = 0
        self.heard_at = monotonic()
        self.ended = asyncio.Event()
        self._last_words: list[Frame] = []
        self._notified = asyncio.Event()

    def admit(self, **route: Any) -> Table | None:
        """The table, once it is sure to be rendered for this screen; None to refuse."""
        raise NotImplementedError

    def part(self, push: Push) -> Regions | None:
        """None if this screen no longer belongs here."""
        raise NotImplementedError

    def attending(self) -> int | None:
        return None

    def notify(self) -> None:
        self._notified.set()

    def notify_presence(self) -> None:
        return

    @property
    def dismissed(self) -> bool:
        return self.ended.is_set()

    def dismiss(self, why: str = "") -> None:
        self._end_with({"gone": True, "why": why} if why else {"gone": True})

    def turn_away(self, reason: "StrOrPromise") -> None:
        with translation.override(self.language):
            self._end_with({"refused": str(reason)})

    def _end_with(self, *frames: Frame) -> None:
        if not self.dismissed:
            self._last_words = list(frames)
            self.ended.set()
            self.notify()

    async def join(self) -> None:
        """One that is refused is dismissed. Call `leave` afterwards, whatever comes of it."""
        try:
            table = await database_sync_to_async(self._admit)()
        except TooFast:
            table = None
        if table is None:
            self.dismiss()
            return
        self.version = table.version - 1
        self.relay = relay = relays.join(table.pk, self)
        same_kind = [
            each for each in relay.listeners if isinstance(each, type(self)) and not each.dismissed
        ]
        # A page has one socket and one poll at most, so that its id is no way round the limits.
        way = (self.page, self.scope["type"])
        earlier = [each for each in same_kind[:-1] if (each.page, each.scope["type"]) == way]
        self.arrive(relay, earlier[0] if earlier else None)
        self.enforce_limits(same_kind)
        await relay.catch_up(table.version)
        self.notify()

    def arrive(self, relay: Relay, earlier: Any) -> None:
        """`earlier` is the follower of the same page whose place this one takes, or None."""
        if earlier:
            earlier.make_way()

    def make_way(self) -> None:
        self._end_with()

    def enforce_limits(self, same_kind: Sequence["Follower"]) -> None:
        """Turn away the pages that are too many, now that this one has joined `same_kind`."""
        own = [each for each in same_kind if self.device and each.device == self.device]
        # The oldest goes, since it has most often died without a word.
        kept = list(dict.fromkeys(each.page for each in reversed(own)))[:MOST_PAGES_A_DEVICE]
        for each in own:
            if each.page not in kept:
                each.turn_away(_("This page is open in too many tabs. Reload the one you want."))

    def _admit(self) -> Table | None:
        table = self.admit(**self.scope["url_route"]["kwargs"])
        if table:
            table.refresh_from_db(fields=["version"])
        return table

    async def leave(self) -> None:
        self.make_way()
        if self.relay:
            await relays.leave(self.relay, self)

    async def news(self) -> list[Frame]:
        """Waits until the page lacks something, or is dismissed. A slow page skips ahead."""
        while not (frames := self.news_so_far()) and not self.dismissed:
            self._notified.clear()
            await self._notified.wait()
        return frames

    def news_so_far(self) -> list[Frame]:
        frames = self.lacking(self.relay) if self.relay and not self.dismissed else []
        return self._last_words if self.dismissed else frames

    def lacking(self, relay: Relay) -> list[Frame]:
        """What the page lacks of the relay's latest push, which it is then taken to have."""
        if relay.latest is None or relay.version <= self.version:
            return []
        self.version = relay.version
        regions = self.part(relay.latest)
        if regions is None:
            self.dismiss()
            return []
        changed = {
            key: html for key, html in regions.items() if self.is_new(key, checksum_of(html))
        }
        return [{"regions": changed}] if changed else []

    def is_new(self, name: str, checksum: str) -> bool:
        """Notes that the page now has it."""
        had, self.has[name] = self.has.get(name), checksum
        return had != checksum
