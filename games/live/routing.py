from typing import Any

from django.urls import path

from .screen_sockets import ConsoleSocket, PhoneSocket, RoomScreenSocket

websocket_urlpatterns: list[Any] = [
    path("ws/t/<str:code>/", PhoneSocket.application),  # type: ignore[arg-type]
    path("ws/screen/<str:code>/", RoomScreenSocket.application),  # type: ignore[arg-type]
    path("ws/host/tables/<int:table_id>/", ConsoleSocket.application),  # type: ignore[arg-type]
]
