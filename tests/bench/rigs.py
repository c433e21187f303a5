"""The servers that are measured, each on loopback and on data of its own."""

import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager, contextmanager

import aiohttp

from tests.bench.clients import Table
from tests.support.daemons import free_port, is_listening, wait_until
from tests.support.server import COMMAND, Server, environment
from tests.support.visitor import Visitor

# So that each table can be a room with its own address, as the limits expect.
AS_IF_BEHIND_A_PROXY = {"LOUGAWOU_PROXIES": "127.0.0.1"}


class Rig:
    def __init__(self, servers, connector):
        self.servers, self.connector, self.tables = servers, connector, []
        self.cookies = Visitor(servers[0].loopback).claim_owner(servers[0]).cookies

    async def table(self, players, seed=0):
        origins = [server.loopback for server in self.servers]
        table = await Table.open(origins, self.connector, self.cookies, players, seed)
        self.tables.append(table)
        return table


@asynccontextmanager
async def real_server(env=None, workers=1, other_release=None):
    """`other_release` is the path of its `lougawou` command."""
    env, command = AS_IF_BEHIND_A_PROXY | (env or {}), COMMAND
    if other_release:
        env, command = env | {"PYTHONPATH": ""}, [other_release]
    with tempfile.TemporaryDirectory() as data:
        servers = [Server(data, env, command) for _ in range(workers)]
        try:
            async with aiohttp.TCPConnector(limit=0) as connector:
                rig = Rig([server.start() for server in servers], connector)
                yield rig
                for table in rig.tables:
                    await table.close()
        finally:
            for server in servers:
                if server.process:
                    server.kill()
                    sys.stderr.write("".join(server.unexpected_errors()))


@contextmanager
def floor_server():
    """Yields its origin."""
    port = free_port()
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "tests.bench.floor", str(port)]
        with subprocess.Popen(command, env=environment(data)) as process:
            try:
                wait_until(lambda: is_listening(port), "the floor listens")
                yield f"http://127.0.0.1:{port}"
            finally:
                process.kill()
