"""Starting a server's own work."""

from functools import cache

from . import background
from .publishing import Publisher
from .timer import DeadlineTimer


@cache
def start_live_updates() -> Publisher:
    """Call it in the server's event loop. Only the first call does anything."""
    background.start(DeadlineTimer().run())
    return Publisher()
