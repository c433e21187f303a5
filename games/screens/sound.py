"""The sound's controls on each kind of screen."""

from games.viewers.phone import PhoneView
from games.viewers.room import RoomView

from .regions import region


def sound(room: RoomView, page: str, language: str) -> str:
    """On the console or the room's screen, which `page` names."""
    return region(
        f"{page}/sound",
        language,
        source=room.sound.source,
        tag=room.sound.tag if room.sound.source == page else "",
        claimed=bool(room.sound.tag),
        name=room.sound.name,
        narrated=room.sound.narrated,
    )


def on_phone(room: RoomView, phone: PhoneView) -> str:
    """Empty at a table that has a host."""
    if not room.sound.narrated or phone.person is None:
        return ""
    return region(
        "phone/sound",
        phone.language,
        tag=room.sound.tag if room.sound.person == phone.person else "",
        claimed=bool(room.sound.tag),
        name=room.sound.name,
    )
