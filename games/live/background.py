"""Tasks and threads of their own, so that one piece of work never waits behind another."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import Any, ParamSpec, TypeVar

from channels.db import database_sync_to_async

P = ParamSpec("P")
T = TypeVar("T")

_tasks: set[asyncio.Task[None]] = set()


def start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """It runs to its end unless it is cancelled, and inherits nothing from its caller."""
    task = asyncio.create_task(work, context=Context())
    # The event loop holds a task too weakly to keep it alive.
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


def on_own_threads(function: Callable[P, T], threads: int = 1) -> Callable[P, Awaitable[T]]:
    """Like `database_sync_to_async`, but not in the one queue where sockets wait to be let in."""
    pool = ThreadPoolExecutor(threads, function.__name__)
    wrapped: Callable[P, Awaitable[T]] = database_sync_to_async(
        function, thread_sensitive=False, executor=pool
    )
    return wrapped
