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
    loads,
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
        let_practice_players_act(loaded)


def as_player(table_id: int, device: str, deals: int, command: Callable[[SeatId], Command]) -> None:
    """Play the command for that device's seat. A phone that has just lost it is refused."""
    with changing(table_id) as loaded:
        apply_command(loaded, command(loaded.require_seat(device, deals)))
        let_practice_players_act(loaded)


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
            let_practice_players_act(loaded)
        elif loaded.table.wake_at == loaded.deadline:
            raise Unchanged


def resume_after_outage(table_id: int) -> None:
    """Give back the time that a running clock lost while no server was running."""
    with changing(table_id, keeps_open=False) as loaded:
        if loaded.deadline is not None:
            apply_command(loaded, Restarted())
            let_practice_players_act(loaded)


def apply_command(loaded: LoadedTable, command: Command, at: float | None = None) -> None:
    """Inside `changing`: write the state, the journal and the records, or refuse.

    `at` is for practice players, who play on a simulated clock.
    """
    batch = Batch(loaded)
    batch.play(command, at or clock.now())
    batch.write()


class Batch:
    """Inside `changing`: commands that are played one by one, and written together."""

    def __init__(self, loaded: LoadedTable) -> None:
        self.game = loaded.require_game()
        assert loaded.table.game
        self._loaded, self._row = loaded, loaded.table.game
        self._before = records_of(self.game)
        self._journal: list[JournalEntry] = []

    def play(self, command: Command, now: float) -> None:
        """Raises `Refusal`. The batch is still good afterwards, unless a deadline was due."""
        try:
            engine.apply(self.game, command, now)
        except engine.Refused as refused:
            if isinstance(command, HostCommand | Reply) and self._stands(command):
                raise AlreadyDone(_("That was already entered. It counts once.")) from refused
            raise Refusal(self._loaded.words.say(refused.reason)) from refused
        self._journal.append(JournalEntry(game=self._row, at=now, command=dumps(command)))

    def wake_if_due(self, now: float) -> None:
        """After this, a command that is refused at `now` changes nothing."""
        if (deadline := self._loaded.deadline) is not None and deadline <= now:
            self.play(Wake(), now)

    def _stands(self, command: HostCommand | Reply) -> bool:
        """Whether it has been played. A ballot stands only until its phone casts another."""
        quoted = command.token if isinstance(command, Reply) else command.prompt
        written = self._row.journal.filter(command__contains=f'"{quoted}"').order_by("pk")
        played = [loads(entry.command, Command) for entry in (*written, *self._journal)]
        if isinstance(command, HostCommand):
            return command in played
        own = [each for each in played if isinstance(each, Reply) and each.seat == command.seat]
        return own[-1:] == [command]

    @property
    def is_empty(self) -> bool:
        return not self._journal

    def write(self) -> None:
        """Call it once."""
        game, row, after = self.game, self._row, records_of(self.game)
        row.state = engine.save(game)
        if game.over and game.board.ending:
            row.finished_at, row.winner = timezone.now(), game.board.ending.side
            row.rounds, row.disclosed = game.round, [to_keys(each) for each in after.disclosed]
            row.save()
            report_on_questions(self._loaded.table, row, after)
        else:
            row.save(update_fields=["state"])
        JournalEntry.objects.bulk_create(self._journal)
        record_changes(row, self._before, after)


def let_practice_players_act(loaded: LoadedTable) -> None:
    """Inside `changing`, once a command has been written."""
    seats = [seat for seat, person in enumerate(loaded.seated) if person.is_practising]
    if not (seats and loaded.game and loaded.playing):
        return
    batch, now = Batch(loaded), clock.now()
    batch.wake_if_due(now)
    while commands := player_commands(loaded.game, Random(), seats):
        for command in commands:
            batch.play(command, now)
    if not batch.is_empty:
        batch.write()
