"""Which one device plays the room's sound."""

from django.utils.translation import gettext as _

from games.refusals import Refusal

from .changes import changing

CONSOLE, SCREEN = "console", "screen"


def choose(table_id: int, source: str, device: str) -> None:
    """The console that asks, no device at all, or a room's screen that has yet to claim it."""
    with changing(table_id) as room:
        if source not in ("", CONSOLE, SCREEN):
            raise Refusal(room.words.term("refused.malformed"))
        room.table.sound_from = source
        room.table.sound_device = device if source == CONSOLE else ""


def claim(table_id: int, device: str) -> None:
    with changing(table_id) as room:
        table = room.table
        if table.sound_from != SCREEN or table.sound_device not in ("", device):
            raise Refusal(_("The host has not given this screen the sound."))
        if room.holder_of(device) and not table.is_rehearsal:
            raise Refusal(_("A player’s phone never makes a sound."))
        table.sound_device = device
