"""A real Redis, which keeps nothing across a restart."""

import pytest

from tests.support.daemons import Daemon
from tests.support.programs import REDIS


class Redis(Daemon):
    def command(self):
        return [REDIS.require(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    @property
    def env(self):
        return {"REDIS_URL": f"redis://127.0.0.1:{self.port}/0"}


@pytest.fixture
def redis(tmp_path_factory):
    """Has `env` for `make_server`, and `stop()`, `start()` and `restart()`."""
    daemon = Redis(tmp_path_factory.mktemp("redis")).start()
    yield daemon
    daemon.stop()
