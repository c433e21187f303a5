"""How often something may be done. Workers count together in Redis, and alone without it."""

import hashlib
import logging
import math
from collections.abc import Callable
from functools import cache
from time import time
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from limits import RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter as Counts

logger = logging.getLogger(__name__)

T = TypeVar("T")

own_counts = Counts(MemoryStorage())


class Rate:
    """So many `times` for each key, in the `minutes` that follow the first."""

    def __init__(self, name: str, times: int, minutes: int) -> None:
        self._limit = RateLimitItemPerMinute(times, minutes, namespace=name)

    def spend(self, key: str) -> int:
        """Count one. Returns 0 if it is allowed, or else the seconds to wait."""
        if seconds := self.wait(key):
            return seconds
        allowed = _count(lambda counts: counts.hit(self._limit, _short(key)))
        return 0 if allowed else self.wait(key) or 1

    def wait(self, key: str) -> int:
        """What `spend` would return, without counting."""
        window = _count(lambda counts: counts.get_window_stats(self._limit, _short(key)))
        seconds = math.ceil(window.reset_time - time())
        if seconds > self._limit.get_expiry() + 1:  # The machine's clock has been set back.
            self.forget(key)
            return 0
        return 0 if window.remaining else max(1, seconds)

    def forget(self, key: str) -> None:
        _count(lambda counts: counts.clear(self._limit, _short(key)))


def too_many(request: HttpRequest, seconds: int, reason: str) -> HttpResponse:
    """The page that gives the reason, and says how long to wait."""
    context = {"reason": reason, "minutes": math.ceil(seconds / 60)}
    response = render(request, "429.html", context, status=429)
    response["Retry-After"] = seconds
    return response


def _count(action: Callable[[Counts], T]) -> T:
    if settings.REDIS_URL:
        try:
            return action(_shared_counts(settings.REDIS_URL))
        except StorageError as error:
            logger.warning("Redis does not answer: %r", error.storage_error)
    return action(own_counts)


@cache
def _shared_counts(url: str) -> Counts:
    from redis import ConnectionPool  # It is slow to import, and a laptop has no use for it.

    pool = ConnectionPool.from_url(url, socket_timeout=1, socket_connect_timeout=1)
    return Counts(RedisStorage(url, connection_pool=pool, wrap_exceptions=True))


def _short(key: str) -> str:
    """A key may hold whatever a visitor typed, such as a password in the wrong field."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]
