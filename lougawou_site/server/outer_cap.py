"""The most that Daphne takes in for any request.

It stores a whole body before Django hears of it, so without this anyone could fill the disk.
"""

from typing import Any

from daphne.http_protocol import WebRequest
from daphne.server import Server
from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _

from lougawou_common.uploads import MAX_BODY_BYTES, MAX_FILE_BYTES, MAX_FILE_MEGABYTES

OUTER_CAP_BYTES = MAX_FILE_BYTES + MAX_BODY_BYTES
#: A browser reads the answer only once it has sent everything, so the rest is heard and dropped.
LINGER_SECONDS = 10


def cap_bodies(server: Server) -> None:
    """Call it from `ready_callable`, since Daphne makes its factory as it starts."""
    build = server.http_factory.buildProtocol

    def build_capped(address: Any) -> Any:
        protocol = build(address)
        protocol.requestFactory = CappedRequest
        return protocol

    server.http_factory.buildProtocol = build_capped


class CappedRequest(WebRequest):  # type: ignore[misc]
    """The three methods that it extends are those by which Twisted hands over a body."""

    bytes_received = 0
    refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        self.check_size(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.bytes_received += len(data)
        self.check_size(self.bytes_received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *line: bytes) -> None:  # noqa: N802
        if not self.refused:
            # A chunked body declares no length, and WSGI would take it for an empty one.
            self.requestHeaders.setRawHeaders("content-length", [str(self.bytes_received)])
            super().requestReceived(*line)

    def check_size(self, size: int) -> None:
        if size <= OUTER_CAP_BYTES or self.refused:
            return
        self.refused = True
        # Otherwise Twisted would go on to ask for the body.
        self.requestHeaders.removeHeader(b"expect")
        body, transport = self.refusal().encode(), self.channel.transport
        transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            b"Content-Type: text/plain; charset=utf-8\r\n"
            b"Content-Length: %d\r\n\r\n%b" % (len(body), body)
        )
        self.channel.callLater(LINGER_SECONDS, transport.loseConnection)

    def refusal(self) -> str:
        request = HttpRequest()
        request.COOKIES = parse_cookie(self.header(b"cookie"))
        request.META["HTTP_ACCEPT_LANGUAGE"] = self.header(b"accept-language")
        with translation.override(translation.get_language_from_request(request)):
            reason = _(
                "That is too much to send at once: the limit is %(file)d MB for a file of "
                "questions, and %(limit)d kB for anything else."
            )
        return reason % {"file": MAX_FILE_MEGABYTES, "limit": MAX_BODY_BYTES // 1024}

    def header(self, name: bytes) -> str:
        return bytes(self.getHeader(name) or b"").decode("latin-1")
