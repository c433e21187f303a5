"""Each measure returns its figures."""

import asyncio
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import psutil

from tests.bench.clients import Device, Polls
from tests.bench.rigs import floor_server, real_server
from tests.bench.storing import grow_history
from tests.support.postgres import new_cluster
from tests.support.redis import Redis
from tests.support.remote import step_of

WARM_UP = 10
STANDINGS = "/host/standings/"


async def against_the_floor(players, samples):
    """Each command that changes every phone is followed by a bare broadcast of as many bytes."""
    real, bare = [], []
    with floor_server() as origin:
        async with real_server() as rig:
            table, floor = await rig.table(players), Device(origin, rig.connector, "10.1.0.1")
            sockets = [await floor.connect("/") for _ in range(players)]
            while len(real) < WARM_UP + samples:
                if (delay := (await table.tap())[1]) is None:
                    continue
                size, start = (
                    round(sum(phone.size for phone in table.phones) / players),
                    perf_counter(),
                )
                await floor.post("/tap", {"size": size})
                await asyncio.sleep(0.03)
                while min(socket.changed_at for socket in sockets) < start:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
                real.append(delay)
                bare.append(1000 * (max(socket.changed_at for socket in sockets) - start))
            await asyncio.gather(*(socket.close() for socket in sockets))
            await floor.session.close()
    p50, floor_p50 = median(real[WARM_UP:]), median(bare[WARM_UP:])
    return {
        "phones": players,
        "samples": samples,
        "p50_ms": p50,
        "floor_p50_ms": floor_p50,
        "ratio": p50 / floor_p50,
    }


async def polling(players=50, samples=60):
    """No phone has a socket, and the host takes half a second for each tap."""
    async with real_server() as rig:
        table, server = await rig.table(players), psutil.Process(rig.servers[0].process.pid)
        await asyncio.gather(*(socket.close() for socket in table.phones))
        table.phones = [Polls(device.session, table.link) for device in table.devices]
        await asyncio.gather(*(phone.changed.wait() for phone in table.phones))
        server.cpu_percent()
        await asyncio.sleep(15)
        at_rest, delays = server.cpu_percent(), []
        while len(delays) < WARM_UP + samples:
            delays.extend(filter(None, [(await table.tap(settle=0.5))[1]]))
        return {
            "p50_ms": median(delays[WARM_UP:]),
            "max_ms": max(delays[WARM_UP:]),
            "server_percent_at_rest": at_rest,
        } | await _memory_and_stale_phones(rig)


async def side_by_side(other_release, players, samples):
    """Two releases take turns at the same commands, so the machine's moods fall on both alike."""
    async with real_server() as ours, real_server(other_release=other_release) as theirs:
        tables = [await ours.table(players), await theirs.table(players)]
        to_phones, to_console = ([], []), ([], [])
        while min(map(len, to_phones)) < WARM_UP + samples:
            for side, table in enumerate(tables):
                console, phones = await table.tap()
                to_console[side].extend(filter(None, [console]))
                to_phones[side].extend(filter(None, [phones]))
    figures = {"phones": players, "samples": samples}
    for name, delays in (("console", to_console), ("p50", to_phones)):
        own, other = (median(side[WARM_UP:]) for side in delays)
        figures |= {f"{name}_ms": own, f"other_{name}_ms": other, f"{name}_ratio": own / other}
    return figures


async def _under_load(rig, rate, seconds):
    """Commands start on a fixed schedule, whether or not the earlier ones have been answered."""
    start, taps, busy = perf_counter(), [], {}

    async def tap(table, earlier, due):
        if earlier:
            await earlier
        late = 1000 * (perf_counter() - due)
        delays = [delay for delay in await table.tap(settle=0.2) if delay is not None]
        return late + max(delays) if delays else None

    for number in range(rate * seconds):
        due, table = start + number / rate, rig.tables[number % len(rig.tables)]
        await asyncio.sleep(due - perf_counter())
        busy[table] = asyncio.create_task(tap(table, busy.get(table), due))
        taps.append(busy[table])
    delays = [delay for delay in await asyncio.gather(*taps) if delay is not None]
    return {
        "commands_a_second": len(delays) / (perf_counter() - start),
        "p50_ms": median(delays),
        "p99_ms": quantiles(delays, n=100)[-1],
        "max_ms": max(delays),
    }


async def _fill(rig, tables):
    for number in range(tables):
        table = await rig.table(12, seed=number)
        # Or all the tables would reach the same step in the same second.
        for _ in range(1 + number % 25):
            await table.tap(settle=0)


async def _memory_and_stale_phones(rig):
    memory = [psutil.Process(server.process.pid).memory_info().rss for server in rig.servers]
    stale = sum([await table.stale_phones() for table in rig.tables])
    return {"stale_phones": stale, "megabytes": max(memory) / 1e6}


async def many_tables(tables=200, rate=20, seconds=60):
    async with real_server() as rig:
        await _fill(rig, tables)
        return (
            {"tables": tables}
            | await _under_load(rig, rate, seconds)
            | await _memory_and_stale_phones(rig)
        )


async def two_workers(tables=50):
    with new_cluster() as postgres, tempfile.TemporaryDirectory() as folder:
        redis = Redis(Path(folder)).start()
        try:
            postgres.use_new_database()
            async with real_server(postgres.env | redis.env, workers=2) as rig:
                await _fill(rig, tables)
                steady, flat_out = await _under_load(rig, 20, 30), await _under_load(rig, 200, 5)
                most = {"most_commands_a_second": flat_out["commands_a_second"]}
                return {"tables": tables} | steady | most | await _memory_and_stale_phones(rig)
        finally:
            redis.stop()


async def long_game(players=24, games=6):
    """The steps that the first and the last whole round have in common, to the console."""
    first, last, lengths = [], [], []
    async with real_server() as rig:
        table = await rig.table(players)
        while len(lengths) < games:
            rounds = defaultdict(dict)
            while (step := step_of(table.shown)) != "winners":
                rounds[table.round][step] = (await table.tap())[0]
            await table.tap()
            lengths.append(final := max(rounds) - 1)
            for step in rounds[1].keys() & rounds[final].keys():
                if rounds[1][step] and rounds[final][step]:
                    first.append(rounds[1][step])
                    last.append(rounds[final][step])
    return {
        "rounds": median(lengths),
        "first_ms": median(first),
        "last_ms": median(last),
        "ratio": median(last) / median(first),
    }


async def many_games(players, games):
    """The server's memory after each quarter of the games, all played at one table."""
    megabytes = {}
    async with real_server() as rig:
        table, server = await rig.table(players), psutil.Process(rig.servers[0].process.pid)
        for game in range(games + 1):
            if game % (games // 4) == 0:
                megabytes[f"mb_after_{game}"] = server.memory_info().rss / 1e6
            while game < games and step_of(table.shown) != "winners":
                await table.tap(settle=0)
            await table.tap()
    return {"players": players} | megabytes


async def _milliseconds(table, path):
    start = perf_counter()
    await table.host.get(path)
    return 1000 * (perf_counter() - start)


async def stored_games():
    """Two servers side by side, so that the machine's moods fall on both alike."""
    async with real_server() as small, real_server() as large:
        tables, counting = [], {}
        for rig, games, regulars in ((small, 1_000, 50), (large, 10_000, 500)):
            grow_history(rig.servers[0], games, regulars)
            tables.append(table := await rig.table(12))
            counting[f"first_count_of_{games}_s"] = await _milliseconds(table, STANDINGS) / 1000
            await table.host.post("/host/seasons/", {"name": "All", "first_day": "2000-01-01"})
            counting[f"new_season_of_{games}_s"] = await _milliseconds(table, STANDINGS) / 1000
        pages = {
            "dashboard": "/host/",
            "filtered": "/host/?player=anol&winner=pack",
            "game": "/games/1/",
            "of_a_table": "/host/tables/1/standings",
            "all_time": STANDINGS,
            "season": f"{STANDINGS}?season=1&rules=lougawou",
            "tonight": f"{STANDINGS}?tonight=1",
            "roster": "/host/regulars/",
            "search": "/host/regulars/?name=anol",
            "regular": "/host/regulars/3/",
            "regular_of_every_game": "/host/regulars/1/",
            "merge": "/host/regulars/2/merge?other=40",
            "erase": "/host/regulars/25/erase",
            "to_seat": "/host/tables/1/people/regulars",
            "csv": "/host/standings.csv",
        }
        delays = defaultdict(lambda: ([], []))
        for _ in range(150):
            for size, table in enumerate(tables):
                delays["command"][size].append((await table.tap())[0] or 0)
                for name, path in pages.items():
                    delays[name][size].append(await _milliseconds(table, path))
    return counting | {
        f"{name}_{figure}": value
        for name, (few, many) in delays.items()
        for figure, value in (("ms", median(many)), ("ratio", median(many) / median(few)))
    }
