"""The ASGI application: Django's WSGI handler for pages, and Channels for sockets and polls."""

import os
from typing import Any

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lougawou_site.settings")

# This sets Django up, which the imports below need.
handler: Any = get_wsgi_application()

from a2wsgi import WSGIMiddleware  # noqa: E402
from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.conf import settings  # noqa: E402
from django.urls import re_path  # noqa: E402

from games.live.routing import POLLS, poll_urlpatterns, websocket_urlpatterns  # noqa: E402
from games.live.starting import start_live_updates  # noqa: E402
from lougawou_common.asgi import Receive, Send  # noqa: E402
from lougawou_site.server.origin import SameOriginOnly, refuse  # noqa: E402
from lougawou_site.server.proxies import BehindProxies  # noqa: E402

# Django's ASGI handler starts a thread and opens a database connection for each request, which
# takes longer than a command. The queue has no limit, or a client that left would hold its thread.
pages = WSGIMiddleware(handler, workers=settings.PAGE_THREADS, send_queue_size=0)

# Without a last route, Channels answers an unknown path with a traceback.
unknown_path = re_path(r"", refuse)  # type: ignore[arg-type]
sockets = SameOriginOnly(AuthMiddlewareStack(URLRouter([*websocket_urlpatterns, unknown_path])))
polls = SameOriginOnly(AuthMiddlewareStack(URLRouter([*poll_urlpatterns, unknown_path])))


async def http(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    # A poll waits in the event loop, where it takes no page's thread.
    serve: Any = polls if scope["path"].startswith(POLLS) else pages
    await serve(scope, receive, send)


routes = BehindProxies(ProtocolTypeRouter({"http": http, "websocket": sockets}))


async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    # `serve` has done this already. Under `runserver`, nothing else would.
    start_live_updates()
    await routes(scope, receive, send)
