"""Every screen of a table in one message. Each socket forwards its own part and no other."""

import asyncio
from typing import TypedDict

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from games.room import Room
from lougawou_site.outage import surviving

from . import console, phone, room_screen
from .common import Showing
from .regions import Regions

PATIENCE_SECONDS = 2


class Phone(TypedDict):
    person: int | None
    language: str
    regions: Regions


class Push(TypedDict):
    type: str
    version: int
    #: What all phones show, the room's screen, and the console, each by language.
    shared: dict[str, Regions]
    screen: dict[str, Regions]
    console: dict[str, Regions]
    console_device: str
    lent_to: str
    #: What each phone shows besides, by device.
    phones: dict[str, Phone]


def group_of(table_id: int) -> str:
    return f"table.{table_id}"


def push_for(room: Room) -> Push:
    showing, table = Showing(room), room.table
    languages = phone.languages(showing)
    people = {person.device: person.pk for person in room.people}
    return Push(
        type="push",
        version=table.version,
        shared={each: phone.shared(showing, each) for each in set(languages.values())},
        screen={each: room_screen.regions(showing, each) for each in table.screen_languages},
        console={each: console.regions(showing, each) for each in table.console_languages},
        console_device=table.console_device,
        lent_to=table.lent_to,
        phones={
            device: Phone(
                person=people.get(device),
                language=language,
                regions=phone.own(showing, device, language),
            )
            for device, language in languages.items()
        },
    )


def publish(room: Room) -> None:
    push = push_for(room)
    # The change is safe in the database, where each worker's next round finds it.
    with surviving("push"):
        async_to_sync(_send)(group_of(room.table.pk), push)


async def _send(group: str, push: Push) -> None:
    await asyncio.wait_for(get_channel_layer().group_send(group, push), PATIENCE_SECONDS)
