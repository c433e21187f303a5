"""The database and the channel layer: one laptop's by default, shared ones when given a URL."""

import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    # In WAL mode, anything less than FULL can lose the last commits to a power cut.
    "synchronous=FULL",
    # On macOS, only fullfsync reaches past the disk's own cache.
    "fullfsync=ON",
    # Some builds would leave an erased name in the file's free space.
    "secure_delete=ON",
)


def database(url: str, data_folder: Path) -> dict[str, Any]:
    """Django's settings for DATABASE_URL or, if that is empty, for SQLite in the data folder."""
    default: dict[str, Any] = {"ENGINE": SQLITE, "NAME": data_folder / "lougawou.sqlite3"}
    config = _parse(url) if url else default
    # Each thread keeps its connection, because opening one takes longer than a command.
    config["CONN_MAX_AGE"] = None
    if config["ENGINE"] == SQLITE:
        config["OPTIONS"] = {
            "init_command": "; ".join(f"PRAGMA {each}" for each in SQLITE_PRAGMAS),
            # Writers queue for the lock at BEGIN. One that asks later fails without waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
    elif find_spec("psycopg"):
        config["CONN_HEALTH_CHECKS"] = True
        config["OPTIONS"] = {"connect_timeout": 5, **config.get("OPTIONS", {})}
    else:
        raise ImproperlyConfigured(
            'PostgreSQL needs its driver. In the checkout, run: pip install ".[postgres]"'
        )
    return config


def _parse(url: str) -> dict[str, Any]:
    try:
        with warnings.catch_warnings(action="ignore"):
            config: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        config = {}
    if config.get("ENGINE") not in {SQLITE, POSTGRESQL}:
        # The URL is not repeated: it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
        )
    return config


def channel_layer(url: str) -> dict[str, Any]:
    """Channels' settings for REDIS_URL or, if that is empty, for a single process."""
    if not url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:PORT/0.")
    # With redis-py's defaults, an idle subscription times out and a burst is refused.
    host = {"address": url, "socket_timeout": None, "max_connections": 10_000}
    return {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [host]}}
