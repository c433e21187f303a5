"""The ASGI application: Django for pages, Channels for sockets."""

import os
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lougawou_site.settings")

# This sets Django up, which the imports below need.
files = get_asgi_application()

from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.urls import re_path  # noqa: E402

from games.routing import websocket_urlpatterns  # noqa: E402
from games.sockets.timer import timer  # noqa: E402
from lougawou_site.clients import BehindProxies  # noqa: E402
from lougawou_site.handler import PooledHandler  # noqa: E402
from lougawou_site.origin import Receive, SameOriginOnly, Send, refuse  # noqa: E402

# Without a last route, Channels answers an unknown path with a traceback.
unknown_path = re_path(r"", refuse)  # type: ignore[arg-type]
sockets = SameOriginOnly(AuthMiddlewareStack(URLRouter([*websocket_urlpatterns, unknown_path])))

routes = BehindProxies(ProtocolTypeRouter({"http": PooledHandler(files), "websocket": sockets}))


async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    # `serve` has started it already. Under `runserver`, nothing else would.
    timer.start()
    await routes(scope, receive, send)
