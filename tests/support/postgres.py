"""A real PostgreSQL, with a new database for each test."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.support.daemons import Daemon
from tests.support.programs import POSTGRESQL

USER = "lougawou"
PASSWORD = "the-bay-at-night"


class Postgres(Daemon):
    stop_signal = signal.SIGINT  # SIGTERM would wait for the clients to leave.

    def __init__(self, folder):
        self.programs = Path(POSTGRESQL.require()).resolve().parent
        self.database = "postgres"
        (folder / "password").write_text(secrets.token_hex())
        self._admin_password = (folder / "password").read_text()
        account = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            account = {"user": "nobody"}
            for path in (folder, folder / "password"):
                shutil.chown(path, **account)
        super().__init__(folder, **account)
        options = "-D data -U postgres --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N"
        subprocess.run(
            [self.programs / "initdb", *options.split()],
            check=True,
            stdout=subprocess.DEVNULL,
            **self.process_options,
        )

    def command(self):
        options = f"-D data -F -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        return [self.programs / "postgres", *options.split()]

    def is_ready(self):
        try:
            self.administer("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def administer(self, statement):
        url = f"postgres://postgres:{self._admin_password}@127.0.0.1:{self.port}/postgres"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(statement)

    def use_new_database(self):
        """`url` and `env` then name an empty database, whose owner is no superuser."""
        self.database = f"games_{secrets.token_hex(4)}"
        self.administer(f"CREATE DATABASE {self.database} OWNER {USER}")

    @property
    def url(self):
        return f"postgres://{USER}:{PASSWORD}@127.0.0.1:{self.port}/{self.database}"

    @property
    def env(self):
        # With the pg_dump and psql of this server's version.
        return {
            "DATABASE_URL": self.url,
            "PATH": f"{self.programs}{os.pathsep}{os.environ['PATH']}",
        }


@contextmanager
def new_cluster():
    # Not under pytest's own folder, which no other account may enter.
    with tempfile.TemporaryDirectory(prefix="lougawou-postgres-") as folder:
        daemon = Postgres(Path(folder)).start()
        daemon.administer(f"CREATE ROLE {USER} LOGIN CREATEDB PASSWORD '{PASSWORD}'")
        try:
            yield daemon
        finally:
            daemon.stop()


@pytest.fixture(scope="session")
def postgres_cluster():
    with new_cluster() as daemon:
        yield daemon


@pytest.fixture
def postgres(postgres_cluster):
    """Has `env` for `make_server`, `url` for psycopg, and `stop()`, `start()` and `restart()`."""
    postgres_cluster.use_new_database()
    yield postgres_cluster
    if not postgres_cluster.running:
        postgres_cluster.start()
