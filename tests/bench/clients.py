"""A table of real clients: a host who posts, and a socket for the console and for each phone."""

import asyncio
import json
import re
from itertools import count
from random import Random
from time import perf_counter

import aiohttp

from games.screens.regions import checksum_of
from tests.support.remote import next_command

_rooms = count(1)


class Socket:
    """Keeps a page's regions, and notes when each change arrives."""

    def __init__(self, wire):
        self.wire, self.regions = wire, {}
        self.changed_at, self.size = 0.0, 0
        self.changed, self.pong = asyncio.Event(), asyncio.Event()
        self._tasks = [asyncio.create_task(job) for job in (self._listen(), self._beat())]

    async def _listen(self):
        async for message in self.wire:
            at, frame = perf_counter(), json.loads(message.data)
            if "regions" in frame:
                self.changed_at, self.size = at, len(message.data.encode())
                self.regions |= frame["regions"]
                self.changed.set()
            elif "now" in frame:
                self.pong.set()

    async def _beat(self):
        while True:
            await asyncio.sleep(3)
            await self.wire.send_str("ping")

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await self.wire.close()


class Polls:
    """The same, for a page that has no socket."""

    def __init__(self, session, path):
        self.regions, self.changed_at, self.changed = {}, 0.0, asyncio.Event()
        self._task = asyncio.create_task(self._poll(session, f"/poll{path}"))

    async def _poll(self, session, path):
        while True:
            has = ",".join(f"{key}:{checksum_of(html)}" for key, html in self.regions.items())
            query = {"language": "en", "page": id(self), "has": has, "wait": 1}
            async with session.post(path, params=query) as answer:
                for frame in (each for each in await answer.json() if "regions" in each):
                    self.changed_at = perf_counter()
                    self.regions |= frame["regions"]
                    self.changed.set()

    async def close(self):
        self._task.cancel()


class Device:
    def __init__(self, origin, connector, address, cookies=None):
        self.origin = origin
        self.session = aiohttp.ClientSession(
            origin,
            connector=connector,
            connector_owner=False,
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            cookies=cookies,
            headers={"Origin": origin, "X-Forwarded-For": address},
        )

    async def get(self, path):
        async with self.session.get(path) as response:
            response.raise_for_status()
            return await response.text()

    async def post(self, path, fields):
        tokens = [each.value for each in self.session.cookie_jar if each.key == "csrftoken"]
        headers = {"X-CSRFToken": "".join(tokens[-1:])}
        async with self.session.post(
            path, data=fields, headers=headers, allow_redirects=False
        ) as response:
            await response.read()
            return response

    async def connect(self, path):
        socket = Socket(await self.session.ws_connect(f"/ws{path}?language=en"))
        await socket.changed.wait()
        return socket


class Table:
    @classmethod
    async def open(cls, origins, connector, cookies, players, seed=0):
        """Its devices take the origins in turn. Each table is a room with an address of its own."""
        table, number = cls(), next(_rooms)
        address = f"10.0.{number // 250}.{number % 250 + 1}"
        table.random = Random(seed)
        table.host = Device(origins[number % len(origins)], connector, address, cookies)
        table.path = (await table.host.post("/host/tables/", {})).headers["Location"]
        code = re.search(r'class="code">(\w+)<', await table.host.get(table.path)).group(1)
        table.link = f"/t/{code}/"
        table.devices = [
            Device(origins[n % len(origins)], connector, address) for n in range(players)
        ]
        for seat, phone in enumerate(table.devices):
            await phone.get(table.link)
            await phone.post(table.link, {"name": f"Player {seat}"})
        table.phones = [await phone.connect(table.link) for phone in table.devices]
        table.console = await table.host.connect(table.path)
        return table

    @property
    def shown(self):
        return "".join(self.console.regions[key] for key in ("prompt", "step", "tools", "ending"))

    @property
    def round(self):
        found = re.search(r"(?:Night|Day) (\d+)", self.console.regions["heading"])
        return int(found[1]) if found else 0

    async def tap(self, settle=0.03):
        """One command: the ms to the console, and to the last phone if they all changed."""
        command, fields = next_command(self.shown, self.random)
        before, start = self.shown, perf_counter()
        status = (await self.host.post(self.path + command, fields)).status
        if status != 204:
            # A clock has moved the game on at the same moment.
            assert status == 409, status
            await asyncio.sleep(settle)
            return None, None
        while self.shown == before:
            self.console.changed.clear()
            await asyncio.wait_for(self.console.changed.wait(), 10)
        console = self.console.changed_at - start
        await asyncio.sleep(settle)
        arrivals = [phone.changed_at - start for phone in self.phones]
        return 1000 * console, 1000 * max(arrivals) if min(arrivals) > 0 else None

    async def stale_phones(self):
        """How many show anything but what a new socket is sent."""
        await self.host.post(self.path + "pause", {"paused": 1})
        stale = 0
        for device, phone in zip(self.devices, self.phones, strict=True):
            fresh = await device.connect(self.link)
            stale += fresh.regions != phone.regions
            await fresh.close()
        return stale

    async def close(self):
        await asyncio.gather(*(socket.close() for socket in [self.console, *self.phones]))
        for device in [self.host, *self.devices]:
            await device.session.close()
