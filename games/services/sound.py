"""Which one device plays the room's sound."""

from django.utils.translation import gettext as _

from games.models import Sound
from games.tables.refusals import Refusal

from .changes import changing


def choose(table_id: int, source: str, device: str) -> None:
    """The console that asks, no device at all, or a room's screen that has yet to claim it."""
    with changing(table_id) as loaded:
        if source not in ("", Sound.CONSOLE, Sound.SCREEN):
            raise Refusal(loaded.words.term("refused.malformed"))
        sound = loaded.table.sound
        sound.source, sound.device = source, device if source == Sound.CONSOLE else ""
        sound.save()


def claim(table_id: int, device: str) -> None:
    """The first room's screen that asks gets the sound, once the host has offered it."""
    with changing(table_id) as loaded:
        sound = loaded.table.sound
        if sound.source != Sound.SCREEN or sound.device not in ("", device):
            raise Refusal(_("The host has not given this screen the sound."))
        if loaded.holder_of(device) and not loaded.table.is_rehearsal:
            raise Refusal(_("A player’s phone never makes a sound."))
        sound.device = device
        sound.save()
