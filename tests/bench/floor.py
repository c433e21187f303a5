"""The floor: a POST commits one row, then Channels broadcasts so many bytes. It has no middleware.

It runs on the same Daphne, SQLite settings and channel layer as the real server.
"""

import gc
import os
import sys
from pathlib import Path

from daphne.server import Server  # isort: skip  (It installs Twisted's reactor, so it comes first.)
from asgiref.sync import async_to_sync
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.db import connection, transaction
from django.http import HttpResponse
from django.urls import path

from lougawou_site.config import backends


def frame(size):
    return f'{{"regions":{{"x":"{"x" * (size - 20)}"}}}}'


def tap(request):
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("INSERT INTO taps VALUES (1)")
    message = {"type": "show", "text": frame(int(request.POST["size"]))}
    async_to_sync(get_channel_layer().group_send)("room", message)
    return HttpResponse(status=204)


class Phone(AsyncWebsocketConsumer):
    groups = ("room",)

    async def connect(self):
        await self.accept()
        await self.send(frame(20))

    async def dispatch(self, message):
        # As in the real server, no thread hop before a push.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def show(self, message):
        await self.send(message["text"])


urlpatterns = [path("tap", tap)]

if __name__ == "__main__":
    settings.configure(
        ROOT_URLCONF=__name__,
        ALLOWED_HOSTS=["*"],
        SECRET_KEY="floor",
        DATABASES={"default": backends.database("", Path(os.environ["LOUGAWOU_DATA"]))},
        CHANNEL_LAYERS={"default": backends.channel_layer("")},
    )
    application = ProtocolTypeRouter({"http": get_asgi_application(), "websocket": Phone.as_asgi()})
    with connection.cursor() as first:
        first.execute("CREATE TABLE taps (n INTEGER)")
    connection.close()
    gc.freeze()
    gc.set_threshold(10_000, 2, 50)
    Server(application, endpoints=[f"tcp:port={sys.argv[1]}:interface=127.0.0.1"]).run()
