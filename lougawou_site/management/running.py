"""Running Daphne. Importing this installs Twisted's reactor, so only `serve` does, and late."""

import asyncio
import gc
import signal
from collections.abc import Callable
from importlib import import_module
from typing import Any

from daphne.server import Server
from django.conf import settings
from django.utils import translation

from games.live.starting import start_live_updates
from lougawou_common.clock import clock
from lougawou_site.asgi import application, pages
from lougawou_site.server.listening import Endpoint
from lougawou_site.server.outer_cap import cap_bodies

MAX_FRAME_BYTES = 4 * 1024


def run_daphne(endpoint: Endpoint, once_listening: Callable[[], None]) -> bool:
    """Serves until it is stopped. Returns False at once if it cannot listen."""
    # An import at the top could be sorted before Daphne's, and would install the wrong reactor.
    reactor: Any = import_module("twisted.internet.reactor")

    def ready() -> None:
        cap_bodies(server)
        # The sender of a frame that is too large is then told why, with code 1009.
        server.ws_factory.setProtocolOptions(failByDrop=False)
        reactor.callLater(0, start_live_updates)
        reactor.callWhenRunning(once_listening)

    server = Server(
        application,
        endpoints=[endpoint.twisted_description],
        websocket_max_frame_size=MAX_FRAME_BYTES,
        ready_callable=ready,
    )
    # Twisted's own timers, which close dead sockets, would follow the machine's clock.
    reactor.seconds = clock.now
    # Twisted takes over Ctrl-C only from Python's own handler, which a background job lacks.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # What is loaded by now lives for good. Rescanning it would pause every table at once.
    gc.collect()
    gc.freeze()
    # A full collection still pauses them, for half a second at 200 tables, so it is made rare.
    gc.set_threshold(10_000, 2, 50)
    # What serves the devices must not inherit the terminal's language.
    with translation.override(settings.LANGUAGE_CODE):
        server.run()
    # A page's thread waits on the event loop as it answers, and Python waits on it as it exits.
    finishing = asyncio.to_thread(pages.executor.shutdown, cancel_futures=True)
    asyncio.get_event_loop().run_until_complete(finishing)
    return not server.abort_start
