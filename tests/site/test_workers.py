"""Several workers on PostgreSQL and Redis."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from channels_redis.pubsub import RedisPubSubChannelLayer

from lougawou_site.config import backends
from tests.support.daemons import wait_until
from tests.support.server import Server
from tests.support.visitor import Visitor


def test_a_host_signed_in_on_one_worker_carries_on_at_another(workers):
    first, second = workers
    host = Visitor(first.loopback).claim_owner(first)
    console = host.post("/host/tables/").url.removeprefix(first.loopback)
    first.kill()
    host.origin = second.loopback
    assert host.get(console).url == second.loopback + console


def test_workers_that_start_together_prepare_the_data_once(postgres, redis, tmp_path):
    workers = [Server(tmp_path / name, postgres.env | redis.env) for name in ("a", "a", "b")]
    try:
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, workers))
    finally:
        for worker in workers:
            worker.kill()
    assert len({worker.owner_link.removeprefix(worker.origin) for worker in workers}) == 1


def test_a_worker_outlives_an_outage_of_postgresql(make_server, postgres):
    visitor = Visitor(make_server(postgres.env).loopback)
    with ThreadPoolExecutor(120) as threads:  # More than PostgreSQL's 100 connections.
        assert {answer.status for answer in threads.map(visitor.get, ["/healthz"] * 240)} == {200}
    postgres.stop()
    assert visitor.get("/healthz").status == 503
    page = visitor.get("/t/CDFHJ/")
    assert (page.status, page.headers["Refresh"]) == (503, "3")
    postgres.start()
    wait_until(lambda: visitor.get("/healthz").status == 200, "the worker is well")


async def test_a_subscription_outlives_a_restart_of_redis(redis):
    config = backends.channel_layer(redis.env["REDIS_URL"])["CONFIG"]
    listener, speaker = RedisPubSubChannelLayer(**config), RedisPubSubChannelLayer(**config)
    channel = await listener.new_channel()
    await listener.group_add("table", channel)
    await speaker.group_send("elsewhere", {"type": "before"})
    await asyncio.to_thread(redis.restart)
    heard = asyncio.ensure_future(listener.receive(channel))
    async with asyncio.timeout(60):
        while not heard.done():
            await speaker.group_send("table", {"type": "after"})
            await asyncio.wait([heard], timeout=0.1)
    assert heard.result() == {"type": "after"}
    await listener.flush()
    await speaker.flush()
