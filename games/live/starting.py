"""Starting a server's own work."""

from functools import cache

from lougawou_common.network import binding

from . import background
from .addresses import watch_networks
from .publishing import Publisher
from .timer import DeadlineTimer


@cache
def start_live_updates() -> Publisher:
    """Call it in the server's event loop. Only the first call does anything."""
    background.start(DeadlineTimer().run())
    if binding.port:
        background.start(watch_networks(binding.port))
    return Publisher()
