"""Titles for what a player with nothing to do answered at night, in a game with no host."""

from dataclasses import dataclass, field

from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.phrases import SeatId
from games.engine.basics.records import Record
from games.engine.basics.stored import stored_as

from .assigning import Claims, Title, Why, title
from .story import Story


@dataclass(frozen=True)
class HunchRecord(Record):
    """What one player said of one of the pack.

    `suspected` is the first night on which they did so. `trusted` is the last night on which they
    did that, unless they suspected them afterwards. Each is 0 where there is none.
    """

    kind = "hunch"
    of_the_night = True
    seat: SeatId = field(metadata=stored_as("seat"))
    about: SeatId = field(metadata=stored_as("about"))
    suspected: int = field(metadata=stored_as("suspected"))
    trusted: int = field(metadata=stored_as("trusted"))


def _of_the_town(story: Story) -> list[HunchRecord]:
    town, pack = story.always(TOWN), story.always(PACK)
    return [each for each in story.own(HunchRecord) if each.seat in town and each.about in pack]


@title("sixth_sense")
def sixth_sense(story: Story) -> Claims:
    right = [each for each in _of_the_town(story) if each.suspected]
    first = min((each.suspected for each in right), default=0)
    return {each.seat: Why(first, (each.about,)) for each in right if each.suspected == first}


@title("open_heart")
def open_heart(story: Story) -> Claims:
    trusting = (each for each in _of_the_town(story) if each.trusted and not each.suspected)
    claims: dict[SeatId, Why] = {}
    for each in sorted(trusting, key=lambda each: -each.trusted):
        claims.setdefault(each.seat, Why(each.trusted, (each.about,)))
    return claims


RARE: tuple[Title, ...] = (sixth_sense, open_heart)
