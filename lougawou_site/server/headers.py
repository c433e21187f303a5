"""The headers of every page that is not a static file."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

POLICY = (
    "default-src 'self'; connect-src {sources}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors '{framers}'"
)


class PageHeadersMiddleware(MiddlewareMixin):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # A page may hold a secret card, which the Back button must not bring up again.
        response.headers.setdefault("Cache-Control", "no-store")
        # The admin and its add-ons use inline styles and scripts.
        if not request.path_info.startswith("/admin/"):
            framers = "self" if response.get("X-Frame-Options") == "SAMEORIGIN" else "none"
            policy = POLICY.format(sources=_connect_sources(request), framers=framers)
            response.headers.setdefault("Content-Security-Policy", policy)
        return response


def _connect_sources(request: HttpRequest) -> str:
    """Safari before 15.4 does not count a page's own WebSocket as 'self'."""
    try:
        host = request.get_host()
    except DisallowedHost:
        return "'self'"
    if host.startswith("["):  # A policy has no way to spell an IPv6 address.
        return "'self'"
    return f"'self' ws://{host} wss://{host}"
