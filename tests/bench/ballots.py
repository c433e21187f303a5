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


async def fifty_at_once(samples=15):
    """A vote with a host and `phone_votes`, after a quiet first night, with every socket open.

    Each sample is a first day's vote, taken again. An ordinary tap is an entry of the host's that
    is no vote, and `lone_ballot_ms` one ballot changed once the fifty are in. Each is timed from
    its post to its answer.
    """
    taps, lone, bursts, random = [], [], [], Random(0)
    async with real_server() as rig:
        table = await rig.table(PLAYERS)
        for key in ("phone_votes", "quiet_first_night"):
            await table.host.post(table.path + "option", {"key": key, "value": 1})

        async def enter(verb=None):
            command, fields = next_command(table.shown, random)
            fields |= {"verb": verb} if verb else {}
            return await _milliseconds(_acknowledged(table.host, table.path + command, fields))

        def ballot(seat):
            fields = tap_on(table.phones[seat].regions["asked"], random)
            return _acknowledged(table.devices[seat], table.link + "reply", fields)

        while step_of(table.shown) != "debate":
            taps.append(await enter())
        await enter()
        for _ in range(WARM_UP + samples):
            bursts.append(await _milliseconds(*map(ballot, range(PLAYERS))))
            lone.append(await _milliseconds(ballot(0)))
            await enter("close_ballots")
            await enter("recount")
    burst, tap = median(bursts[WARM_UP:]), median(taps[WARM_UP:])
    return {
        "ballots": PLAYERS,
        "samples": samples,
        "last_acknowledged_ms": burst,
        "tap_ms": tap,
        "lone_ballot_ms": median(lone[WARM_UP:]),
        "ratio": burst / tap,
    }
