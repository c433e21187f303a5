"""Following a table over plain HTTP, for a page whose socket does not work.

A poll says what its page has, and is answered with the frames that a socket would send next.
It needs nothing from the poll before it, so any worker can answer.
"""

import asyncio
from contextlib import suppress
from typing import Any

from lougawou_common.asgi import Receive, Send
from lougawou_common.outage import surviving

from . import background
from .follower import Follower, Frame, as_text, the_time

#: A poll with no news is answered after this long, which is how its page knows that it is heard.
#: static/js/live.js counts on it.
HOLD_SECONDS = 3.0
#: An answered poll still counts as a page that is here, while the next is on its way.
LINGER_SECONDS = 5.0


async def serve_poll(
    kind: type[Follower], scope: dict[str, Any], receive: Receive, send: Send
) -> None:
    """An ASGI application, once it is given the `kind`. Only a poll that asks to `wait` is held."""
    if scope["method"] != "POST":
        await _answer(send, 405, [], (b"allow", b"POST"))
        return
    follower, frames = kind(scope), None
    try:
        with surviving("answer a poll"):
            await follower.join()
            frames = await _next_news(follower) if follower.waits else follower.news_so_far()
    finally:
        # Daphne complains of an application that outlives its request.
        background.start(_linger(follower))
    if frames is None:
        await _answer(send, 503, [])
    else:
        await _answer(send, 200, [the_time(), *frames])


async def _next_news(follower: Follower) -> list[Frame]:
    with suppress(TimeoutError):
        async with asyncio.timeout(HOLD_SECONDS):
            return await follower.news()
    return []


async def _linger(follower: Follower) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            await follower.ended.wait()
    await follower.leave()


async def _answer(send: Send, status: int, frames: list[Frame], *more: tuple[bytes, bytes]) -> None:
    body = as_text(frames).encode()
    headers = [
        (b"content-type", b"application/json"),
        (b"content-length", b"%d" % len(body)),
        (b"cache-control", b"no-store"),
        (b"x-content-type-options", b"nosniff"),
        *more,
    ]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
