"""Which one device plays the room's sound."""

from django.utils.translation import gettext as _

from games.models import Sound
from games.tables.loading import LoadedTable
from games.tables.refusals import Refusal
from games.tables.sound import speaker_of

from .changes import changing


def choose(table_id: int, source: str, device: str) -> None:
    """The console that asks, no device at all, or a room's screen that has yet to claim it."""
    with changing(table_id) as loaded:
        if source not in ("", Sound.CONSOLE, Sound.SCREEN):
            raise Refusal(loaded.words.term("refused.malformed"))
        _give(loaded, source, device if source == Sound.CONSOLE else "")


def claim(table_id: int, device: str) -> None:
    """The first room's screen that asks gets the sound. A host must have offered it."""
    with changing(table_id) as loaded:
        if loaded.no_host:
            _take(loaded, Sound.SCREEN, device)
            return
        sound = loaded.table.sound
        if sound.source != Sound.SCREEN or sound.device not in ("", device):
            raise Refusal(_("The host has not given this screen the sound."))
        if loaded.holder_of(device) and not loaded.table.is_rehearsal:
            raise Refusal(_("A player’s phone never makes a sound."))
        _give(loaded, Sound.SCREEN, device)


def take_on_phone(table_id: int, device: str) -> None:
    """At a table with no host, the first player who asks gets the sound."""
    with changing(table_id) as loaded:
        if not loaded.no_host:
            raise Refusal(_("A player’s phone never makes a sound."))
        if not loaded.holder_of(device):
            raise Refusal(_("Only a player’s phone can take the sound here."))
        _take(loaded, Sound.PHONE, device)


def give_up(table_id: int, device: str) -> None:
    """Changes nothing unless that device has the sound."""
    with changing(table_id) as loaded:
        if loaded.table.sound.device == device:
            _give(loaded, "", "")


def _take(loaded: LoadedTable, source: str, device: str) -> None:
    if speaker_of(loaded)[1] not in ("", device):
        raise Refusal(_("Another device has the sound."))
    _give(loaded, source, device)


def _give(loaded: LoadedTable, source: str, device: str) -> None:
    sound = loaded.table.sound
    sound.source, sound.device = source, device
    sound.save()
