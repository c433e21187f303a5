"""The room's screen: public facts only, whoever opens it."""

from collections import Counter

from games.engine import Phase, PublicView
from games.viewers.room import RoomView

from . import common
from .announcements import announcements
from .regions import Regions, region
from .sound import sound


def regions(room: RoomView, language: str) -> Regions:
    game, seats = room.game, ""
    if room.chronicle:
        stage = common.reveal(room, language)
    elif game and game.faces:
        seats = region("screen/seats", language, words=room.words, faces=game.faces)
        stage = _town(room, game, language)
    elif game:
        stage = ""
    elif card := room.slide.name:
        count = dict(room.deck)[card]
        stage = region("screen/lesson", language, words=room.words, card=card, count=count)
    else:
        leaders = (each.leader for each in room.evenings.values() if room.leaderboard)
        stage = region(
            "screen/lobby",
            language,
            words=room.words,
            invitation=room.invitation,
            names=room.present,
            sitting_out=room.sitting_out,
            leaders=tuple(leaders),
        )
    return common.backdrop(room, language) | {
        "stage": stage,
        "seats": seats,
        "announcements": announcements(room, language),
        "sound": sound(room, "screen", language),
    }


def _town(room: RoomView, game: PublicView, language: str) -> str:
    """What lies inside the circle between two announcements."""
    unturned = Counter(dict(game.deck)) - Counter(face.card for face in game.faces)
    return region(
        "screen/town",
        language,
        words=room.words,
        # The eruption has a panel of its own, which stays all day.
        news=tuple(
            each for each in game.news if not each.name.startswith(("eruption.", "effect."))
        ),
        unturned=tuple(unturned.items()),
        invitation=room.invitation,
        opening=game.phase == Phase.DEAL and not room.telling.plain,
    )
