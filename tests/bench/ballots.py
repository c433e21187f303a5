"""Fifty ballots at one instant, against the host's ordinary taps at the same table."""

import asyncio
from random import Random
from statistics import median
from time import perf_counter

from tests.bench.rigs import real_server
from tests.support.remote import next_command, step_of
from tests.support.remote_ballots import tap_on

PLAYERS = 50
WARM_UP = 2


async def _acknowledged(device, path, fields):
    status = (await device.post(path, fields)).status
    assert status == 204, status


async def _milliseconds(*posts):
    start = perf_counter()
    await asyncio.gather(*posts)
    elapsed = 1000 * (perf_counter() - start)
    await asyncio.sleep(0.15)
    return elapsed


async def fifty_at_once(samples=25):
    """A first day's vote under `phone_votes`, undone and taken again, with every socket open.

    Before each, the ordinary tap is the host's "One more minute". After each, `lone_ballot_ms` is
    one ballot changed. All are timed from the post to its answer.
    """
    taps, lone, bursts, random = [], [], [], Random(0)
    async with real_server() as rig:
        table = await rig.table(PLAYERS)
        for key in ("phone_votes", "quiet_first_night"):
            await table.host.post(table.path + "option", {"key": key, "value": 1})

        async def enter(command=None, **other):
            usual, fields = next_command(table.shown, random)
            path = table.path + (command or usual)
            return await _milliseconds(_acknowledged(table.host, path, fields | other))

        def ballot(seat):
            fields = tap_on(table.phones[seat].regions["asked"], random)
            return _acknowledged(table.devices[seat], table.link + "reply", fields)

        while step_of(table.shown) != "debate":
            await enter()
        for _ in range(WARM_UP + samples):
            taps.append(await enter(step="extend", verb="extend"))
            await enter()
            bursts.append(await _milliseconds(*map(ballot, range(PLAYERS))))
            lone.append(await _milliseconds(ballot(0)))
            await enter("undo")
    burst, tap = median(bursts[WARM_UP:]), median(taps[WARM_UP:])
    return {
        "ballots": PLAYERS,
        "samples": samples,
        "last_acknowledged_ms": burst,
        "tap_ms": tap,
        "lone_ballot_ms": median(lone[WARM_UP:]),
        "ratio": burst / tap,
    }
