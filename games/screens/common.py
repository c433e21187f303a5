"""The regions that the three kinds of screen share."""

from games.engine import Phase, PublicView
from games.viewers.room import RoomView
from games.wording import Words

from .regions import Regions, region

SKIES = {Phase.NIGHT: "night", Phase.DAWN: "dawn"}
DAY_SKY, LOBBY_SKY = "day", "dawn"


def backdrop(room: RoomView, language: str) -> Regions:
    """What every kind of screen shows behind and above its own part."""
    game, words = room.game, Words(room.words.rules)
    sky = SKIES.get(game.phase, DAY_SKY) if game else LOBBY_SKY
    panels = game.panels if game and game.phase != Phase.OVER else ()
    return {
        "scene": region(
            "scene",
            language,
            rules=words.rules,
            sky=sky,
            night=room.night,
            over=bool(room.chronicle),
        ),
        "heading": _heading(words, game, language),
        "panels": region("panels", language, words=words, panels=panels),
    }


def reveal(room: RoomView, language: str) -> str:
    """The slide of a finished game that the whole room sees."""
    slide = room.slide
    return region(
        "reveal",
        language,
        words=room.words,
        chronicle=room.chronicle,
        slide=slide.name,
        seat=slide.seat,
    )


def _heading(words: Words, game: PublicView | None, language: str) -> str:
    if game is None:
        return region("heading", language, words=words)
    return region(
        "heading",
        language,
        words=words,
        phase=game.phase,
        round=game.round,
        moment=game.moment,
        timer=game.timer,
        paused=game.paused,
    )
