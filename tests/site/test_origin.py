import pytest
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.testing import WebsocketCommunicator

from lougawou_site.asgi import routes as application
from lougawou_site.server.origin import SameOriginOnly


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("host", "origins", "accepted"),
    [
        ("192.168.1.20:8000", ["http://192.168.1.20:8000"], True),
        ("Party.test:8000", ["http://party.test:8000"], True),
        ("[::1]:8000", ["http://[::1]:8000"], True),
        ("party.test:443", ["https://party.test"], True),
        ("party.test:8000", [], False),
        ("party.test:8000", ["null"], False),
        ("party.test:8000", ["party.test:8000"], False),
        ("party.test:8000", ["http://party.test"], False),
        ("party.test:8000", ["http://party.test:8001"], False),
        ("party.test:8000", ["http://other.test:8000"], False),
        ("party.test", ["http://party.test.other.test"], False),
        ("party.test", ["http://party.test", "http://other.test"], False),
        ("", ["http://"], False),
    ],
)
async def test_a_socket_needs_the_origin_of_its_own_host(host, origins, accepted):
    headers = [(b"host", host.encode()), *((b"origin", origin.encode()) for origin in origins)]
    socket = WebsocketCommunicator(SameOriginOnly(AsyncWebsocketConsumer.as_asgi()), "/", headers)
    connected, _ = await socket.connect()
    await socket.disconnect()
    assert connected is accepted


def test_every_socket_goes_through_that_check():
    assert isinstance(application.application.application_mapping["websocket"], SameOriginOnly)
