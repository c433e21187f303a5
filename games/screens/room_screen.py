"""The room's screen: public facts only, whoever opens it."""

from games.viewers.room import RoomView

from . import common
from .regions import Regions, region


def regions(room: RoomView, language: str) -> Regions:
    if room.game:
        stage = common.stage(room, language)
    elif room.slide:
        count = dict(room.deck)[room.slide]
        stage = region("screen/lesson", language, words=room.words, card=room.slide, count=count)
    else:
        leaders = (each.leader for each in room.evenings.values() if room.leaderboard)
        stage = region(
            "screen/lobby",
            language,
            invitation=room.invitation,
            names=room.present,
            sitting_out=room.sitting_out,
            leaders=tuple(leaders),
        )
    own = {"stage": stage, "sound": common.sound(room, "screen", language)}
    return common.backdrop(room, language) | own
