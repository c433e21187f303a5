"""With no host, the game waits for the room to hear its news before it asks anything more."""

from dataclasses import dataclass
from types import MappingProxyType

from games.engine.basics.announcements import AnnouncementKind as Kind
from games.engine.basics.notes import NightNotes
from games.engine.state import Aside, GameState

#: The time that an announcement is given: what the stage takes over it, and a breath.
USUAL_SECONDS = 5
SECONDS = MappingProxyType(
    {Kind.DEATH: 7, Kind.COUNT: 8, Kind.ERUPTION: 8, Kind.EFFECT: 8, Kind.DAWN: 6}
)
#: These are replaced as the day goes on, and nothing waits for them.
PASSING = (Kind.RUMBLE, Kind.COUNTDOWN)


@dataclass(frozen=True)
class Interlude(Aside, key="interlude"):
    """While it runs, the app enters nothing."""

    def expire(self, game: GameState) -> None:
        return


@dataclass
class Pace(NightNotes, key="pace"):
    #: How many of today's announcements have had their time.
    heard: int = 0
    #: What has been done this round, of the things that are done once in each.
    done: tuple[str, ...] = ()


def is_first_time(game: GameState, deed: str) -> bool:
    """True once in each round."""
    pace = game.edit_undoable(Pace)
    if deed in pace.done:
        return False
    pace.done += (deed,)
    return True


def waits_once(game: GameState, deed: str, seconds: float) -> bool:
    """Whether an interlude has begun, as it does once in each round."""
    if first := is_first_time(game, deed):
        Interlude(game.clock.now + seconds).open(game)
    return first


def waits_for_news(game: GameState) -> bool:
    """Whether an interlude has begun, for the announcements made since the last one."""
    pace = game.edit_undoable(Pace)
    told = [each.kind for each in game.rules.announcements(game) if each.kind not in PASSING]
    fresh, pace.heard = told[pace.heard :], len(told)
    if fresh:
        seconds = sum(SECONDS.get(kind, USUAL_SECONDS) for kind in fresh)
        Interlude(game.clock.now + seconds).open(game)
    return bool(fresh)
