"""What the room may know of its sound."""

from dataclasses import dataclass

from games.models import Sound
from games.tables.devices import tag_of
from games.tables.loading import LoadedTable
from games.tables.sound import speaker_of


@dataclass(frozen=True)
class SoundView:
    #: The kind of screen that plays it, or has been offered it; empty for none.
    source: str
    #: By this the device that plays it knows itself; empty if there is none.
    tag: str
    #: Whose phone that is, if it plays as a phone.
    person: int | None
    name: str
    #: Whether the table has no host, so that the narrator says the announcements.
    narrated: bool


def sound_view(loaded: LoadedTable) -> SoundView:
    source, device = speaker_of(loaded)
    person = loaded.holder_of(device) if source == Sound.PHONE else None
    if person is None:
        return SoundView(source, tag_of(device), None, "", loaded.no_host)
    return SoundView(source, tag_of(device), person.pk, person.name, loaded.no_host)
