"""A table of practice players, at which a new host can try everything."""

from collections.abc import Sequence
from random import Random

from django.contrib.auth.models import User
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games import engine
from games.engine.commands import Answer, Command, Pause
from games.engine.ending import End
from games.engine.practice.moves import whole_game
from games.engine.prompts import prompt_id
from games.engine.state import Game
from games.models import Purpose, Table
from games.refusals import Refusal
from games.room import Room
from lougawou_site.clock import clock

from . import forgetting, people, play, tables
from .changes import changing
from .demos import NAMES, practice_device, seat_practice_players

PLAYERS = 10
#: How many futures are tried for one in which Pelée erupts.
ATTEMPTS = 40

Moves = Sequence[tuple[Command, float]]


def open_rehearsal(host: User, device: str, language: str) -> Table:
    """It replaces the host's last one. Their own browser is the first player's phone."""
    for earlier in Table.objects.filter(host=host, purpose=Purpose.REHEARSAL):
        forgetting.delete_table(earlier)
    table = tables.open_table(host, _("Rehearsal"), Purpose.REHEARSAL)
    people.join(table.pk, NAMES[0], device, language)
    seat_practice_players(table, NAMES[1:PLAYERS])
    return table


def watch(table_id: int, person_id: int, device: str) -> None:
    """Show that practice player's phone beside the console."""
    with changing(table_id) as room:
        _check(room)
        person, shown = people.person_in(room, person_id), room.holder_of(device)
        if person.is_practising:
            if shown:
                shown.device = practice_device()
                shown.save()
            person.device, person.language = device, get_language()
            person.save()


def skip_ahead(table_id: int, prompt: str) -> bool:
    """Play on to an eruption that is ready to launch or, if none can come, to the end.

    Returns False if it has gone to the end although Pelée had yet to speak.
    """
    room = Room.load(table_id)
    _check(room)
    if not (room.game and room.playing) or prompt_id(room.game) != prompt:
        raise room.stale()
    moves = _plan(room.game)
    with changing(table_id) as room:
        for command, at in moves:
            play.apply(room, command, at)
        # The simulated clock has run ahead: stop it there, and start it again from the real time.
        play.apply(room, Pause(paused=True), moves[-1][1] if moves else None)
        play.apply(room, Pause(paused=False))
        game = room.require_game()
        missed = game.board.ending is not None and game.rules.tactics.may_erupt(game)
    return not missed


def _check(room: Room) -> None:
    if not room.table.is_rehearsal:
        raise Refusal(_("This is no rehearsal."))


def _plan(game: Game) -> Moves:
    for attempt in range(ATTEMPTS if game.rules.tactics.may_erupt(game) else 1):
        moves, erupts = _future(engine.load(engine.save(game)), Random(attempt))
        if erupts:
            break
    return moves


def _future(game: Game, random: Random) -> tuple[Moves, bool]:
    """The moves before the next launch or the end's announcement, and whether Pelée then erupts."""
    now, tactics = clock.now(), game.rules.tactics
    moves: list[tuple[Command, float]] = []
    if game.clock.paused:
        moves.append((Pause(paused=False), now))
        engine.apply(game, *moves[0])
    for command, at in whole_game(lambda: game, random, now):
        engine.apply(game, command, at)
        if isinstance(command, Answer) and command.step in {*tactics.urgent, End.key}:
            return moves, not game.over and tactics.erupted(game)
        moves.append((command, at))
    return moves, False
