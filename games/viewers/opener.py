"""What whoever opened a table with no host sees besides. None of it is secret."""

from dataclasses import dataclass

from games import engine
from games.engine import Phrase, SeatId, believed_alive
from games.tables.loading import LoadedTable

from .requests import RequestView, request_views


@dataclass(frozen=True)
class Controls:
    """Those of a game that is being played."""

    prompt: str
    paused: bool
    may_add_a_minute: bool
    begun: bool
    #: Those whose leaving can be entered.
    present: tuple[SeatId, ...]


@dataclass(frozen=True)
class Dealer:
    """What it takes to deal from a phone. The deck and the settings are on the console."""

    table: int
    names: tuple[str, ...]
    faults: tuple[Phrase, ...]
    #: Each person who left the last game, with their name.
    leavers: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class OpenerView:
    """It has a `dealer`, or `controls`, or at the reveal neither."""

    requests: tuple[RequestView, ...]
    dealer: Dealer | None
    controls: Controls | None


def opener_view(loaded: LoadedTable) -> OpenerView:
    return OpenerView(
        requests=request_views(loaded),
        dealer=None if loaded.game else _dealer(loaded),
        controls=controls_of(loaded),
    )


def controls_of(loaded: LoadedTable) -> Controls | None:
    """None unless a game with no host is being played."""
    game = loaded.game
    if game is None or game.over or not game.settings.no_host:
        return None
    host = engine.host_view(game)
    return Controls(
        host.prompt_id, host.paused, bool(host.beside), game.round > 0, tuple(believed_alive(game))
    )


def _dealer(loaded: LoadedTable) -> Dealer:
    game = loaded.next_game
    leavers = tuple((each.pk, each.name) for each in game.players if each.left_game)
    names = tuple(each.name for each in game.players)
    return Dealer(loaded.table.pk, names, tuple(game.faults), leavers)
