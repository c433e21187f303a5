"""Playing a command on a table's game."""

from collections.abc import Callable
from random import Random

from django.utils import timezone
from django.utils.translation import gettext as _

from games import engine
from games.access import open_tables
from games.engine.commands import Command, HostCommand, Reply, Restarted, Wake
from games.engine.phrases import SeatId
from games.engine.practice.moves import player_commands
from games.engine.records import records_of
from games.engine.stored import dumps, to_keys
from games.models import JournalEntry
from games.refusals import Refusal
from games.room import Room
from lougawou_site.clock import clock

from . import stock
from .changes import Unchanged, changing
from .records import record_changes


class AlreadyDone(Refusal):
    """The very same command has been applied before: a double tap, or a post sent again."""


def as_host(table_id: int, command: Command) -> None:
    with changing(table_id) as room:
        apply(room, command)
        _let_practice_players_act(room)


def as_player(table_id: int, device: str, deals: int, command: Callable[[SeatId], Command]) -> None:
    """The seat is found under the lock, so a phone that has just been cut off cannot act."""
    with changing(table_id) as room:
        person = room.holder_of(device)
        if person is None or person.seat is None:
            raise Refusal(_("This phone has no seat in this game."))
        room.check_deals(deals)
        apply(room, command(person.seat))


def tables_with_a_deadline(before: float | None = None) -> dict[int, float]:
    """Each one's next deadline, by its id. The clocks of an expired table wait for its host."""
    tables = open_tables().filter(wake_at__isnull=False)
    if before is not None:
        tables = tables.filter(wake_at__lt=before)
    return {pk: due or 0 for pk, due in tables.values_list("pk", "wake_at")}


def wake(table_id: int) -> None:
    """Expire what is due. Any worker may call this, any number of times."""
    with changing(table_id, keeps_open=False) as room:
        if room.deadline is not None and room.deadline <= clock.now():
            apply(room, Wake())
            _let_practice_players_act(room)
        elif room.table.wake_at == room.deadline:
            raise Unchanged


def resume_after_outage(table_id: int) -> None:
    """No server has been running, so the phones have lost whatever time a clock was giving them."""
    with changing(table_id, keeps_open=False) as room:
        if room.deadline is not None:
            apply(room, Restarted())


def apply(room: Room, command: Command, at: float | None = None) -> None:
    """Inside `changing`: write the state, the journal and the records, or refuse.

    `at` is for practice players, who play on a simulated clock.
    """
    game, row = room.require_game(), room.table.game
    assert row
    before, now = records_of(game), at or clock.now()
    try:
        engine.apply(game, command, now)
    except engine.Refused as refused:
        quotes = isinstance(command, HostCommand | Reply)
        if quotes and row.journal.filter(command=dumps(command)).exists():
            raise AlreadyDone(_("That was already entered. It counts once.")) from refused
        raise Refusal(room.words.say(refused.reason)) from refused
    after = records_of(game)
    row.state = engine.save(game)
    if game.over and game.board.ending:
        row.finished_at, row.winner, row.rounds = timezone.now(), game.board.ending.side, game.round
        row.disclosed = [to_keys(phrase) for phrase in after.disclosed]
        row.save()
        stock.close(room.table, row, after)
    else:
        row.save(update_fields=["state"])
    JournalEntry.objects.create(game=row, at=now, command=dumps(command))
    record_changes(row, before, after)


def _let_practice_players_act(room: Room) -> None:
    seats = [seat for seat, person in enumerate(room.seated) if person.is_practising]
    if seats and room.game:
        for command in player_commands(room.game, Random(), seats):
            apply(room, command)
