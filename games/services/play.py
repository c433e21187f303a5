"""Playing a command on a table's game."""

from collections.abc import Callable
from random import Random

from django.utils import timezone
from django.utils.translation import gettext as _

from games import engine
from games.engine import (
    Command,
    HostCommand,
    Reply,
    Restarted,
    SeatId,
    Wake,
    dumps,
    player_commands,
    records_of,
    to_keys,
)
from games.models import JournalEntry
from games.tables.access import open_tables
from games.tables.loading import LoadedTable
from games.tables.refusals import Refusal
from lougawou_common.clock import clock

from .changes import Unchanged, changing
from .questions import report_on_questions
from .records import record_changes


class AlreadyDone(Refusal):
    """The very same command has been applied before: a double tap, or a post sent again."""


def as_host(table_id: int, command: Command) -> None:
    """Play the host's command, then whatever practice players do in answer."""
    with changing(table_id) as loaded:
        apply_command(loaded, command)
        _let_practice_players_act(loaded)


def as_player(table_id: int, device: str, deals: int, command: Callable[[SeatId], Command]) -> None:
    """Play the command for that device's seat. A phone that has just lost it is refused."""
    with changing(table_id) as loaded:
        person = loaded.holder_of(device)
        if person is None or person.seat is None:
            raise Refusal(_("This phone has no seat in this game."))
        loaded.check_deals(deals)
        apply_command(loaded, command(person.seat))


def tables_with_a_deadline(before: float | None = None) -> dict[int, float]:
    """Each one's next deadline, by its id. The clocks of an expired table wait for its host."""
    tables = open_tables().filter(wake_at__isnull=False)
    if before is not None:
        tables = tables.filter(wake_at__lt=before)
    return {pk: due or 0 for pk, due in tables.values_list("pk", "wake_at")}


def wake(table_id: int) -> None:
    """Expire what is due. Any worker may call this, any number of times."""
    with changing(table_id, keeps_open=False) as loaded:
        if loaded.deadline is not None and loaded.deadline <= clock.now():
            apply_command(loaded, Wake())
            _let_practice_players_act(loaded)
        elif loaded.table.wake_at == loaded.deadline:
            raise Unchanged


def resume_after_outage(table_id: int) -> None:
    """Give back the time that a running clock lost while no server was running."""
    with changing(table_id, keeps_open=False) as loaded:
        if loaded.deadline is not None:
            apply_command(loaded, Restarted())


def apply_command(loaded: LoadedTable, command: Command, at: float | None = None) -> None:
    """Inside `changing`: write the state, the journal and the records, or refuse.

    `at` is for practice players, who play on a simulated clock.
    """
    game, row = loaded.require_game(), loaded.table.game
    assert row
    before, now = records_of(game), at or clock.now()
    try:
        engine.apply(game, command, now)
    except engine.Refused as refused:
        quotes = isinstance(command, HostCommand | Reply)
        if quotes and row.journal.filter(command=dumps(command)).exists():
            raise AlreadyDone(_("That was already entered. It counts once.")) from refused
        raise Refusal(loaded.words.say(refused.reason)) from refused
    after = records_of(game)
    row.state = engine.save(game)
    if game.over and game.board.ending:
        row.finished_at, row.winner, row.rounds = timezone.now(), game.board.ending.side, game.round
        row.disclosed = [to_keys(phrase) for phrase in after.disclosed]
        row.save()
        report_on_questions(loaded.table, row, after)
    else:
        row.save(update_fields=["state"])
    JournalEntry.objects.create(game=row, at=now, command=dumps(command))
    record_changes(row, before, after)


def _let_practice_players_act(loaded: LoadedTable) -> None:
    seats = [seat for seat, person in enumerate(loaded.seated) if person.is_practising]
    if seats and loaded.game:
        for command in player_commands(loaded.game, Random(), seats):
            apply_command(loaded, command)
