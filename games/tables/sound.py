"""Which device has a table's sound."""

from games.models import Sound

from .loading import LoadedTable


def speaker_of(loaded: LoadedTable) -> tuple[str, str]:
    """Its kind of screen, and the device. A phone loses it with its place, or to a host."""
    sound = loaded.table.sound
    if sound.source == Sound.PHONE and not (loaded.holder_of(sound.device) and loaded.no_host):
        return "", ""
    return sound.source, sound.device
