"""Who may see what. Pages and sockets ask the same questions here."""

from collections.abc import Collection
from dataclasses import dataclass

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from lougawou_site.accounts.access import hosts, is_host

from .codes import read_code
from .limits import IDLE, WRONG_CODES
from .models import Game, Table
from .refusals import TooFast

#: Why a grant has lapsed.
SIGNED_OUT, DEACTIVATED = "signed_out", "deactivated"


def open_tables() -> QuerySet[Table]:
    return Table.objects.filter(active_at__gt=timezone.now() - IDLE).exclude(code="")


def table_by_code(typed: str, address: str, device: str) -> Table | None:
    """The code is all that it takes to watch the public view, or to ask to join.

    An address that keeps guessing is refused even a right code, but for phones that have a place.
    """
    code = read_code(typed)
    table = open_tables().filter(code=code).first() if code else None
    seconds = WRONG_CODES.wait(address) if table else WRONG_CODES.spend(address)
    if seconds and not (table and language_of_phone(table, device)):
        raise TooFast(_("Too many wrong codes have been tried from this network."), seconds)
    return table


def language_of_phone(table: Table, device: str) -> str | None:
    """None for a phone that has no place at this table, and is not asking for one."""
    if not device:
        return None
    held = table.people.filter(device=device, removed=False).values_list("language", flat=True)
    language: str | None = held.first() or table.requests.get(device, {}).get("language")
    return language


def table_of_host(
    table_id: int, user: AbstractBaseUser | AnonymousUser | None, device: str
) -> Table | None:
    """For its own host, or for the device to which they have moved the console."""
    table = Table.objects.filter(pk=table_id).first()
    if table is None:
        return None
    if user is not None and user.pk == table.host_id:
        return table if is_host(user) else None
    return table if device and device == table.lent_to and has_host(table) else None


def has_host(table: Table) -> bool:
    """Whether its host's account can still run it."""
    return hosts().filter(pk=table.host_id or 0).exists()


@dataclass(frozen=True)
class Grant:
    """What let a console's socket in: a session under a password's hash, or else a loan."""

    host: int
    session: str = ""
    password: str = ""


def grant_of(table: Table, user: AbstractBaseUser | AnonymousUser, session: str) -> Grant:
    """For someone whom `table_of_host` has let in."""
    if isinstance(user, AbstractBaseUser) and user.pk == table.host_id:
        return Grant(user.pk, session, user.password)
    return Grant(table.host_id or 0)


def lapsed(grants: Collection[Grant]) -> dict[Grant, str]:
    """Those that no longer hold, and why, in two queries. A loan's own end comes as a push."""
    accounts = hosts().filter(pk__in={grant.host for grant in grants})
    passwords = dict(accounts.values_list("pk", "password"))
    sessions = Session.objects.filter(pk__in={grant.session for grant in grants})
    live = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    found = {}
    for grant in grants:
        if grant.host not in passwords:
            found[grant] = DEACTIVATED
        elif grant.session and (
            grant.session not in live or grant.password != passwords[grant.host]
        ):
            found[grant] = SIGNED_OUT
    return found


def has_console(console_device: str, device: str) -> bool:
    """Until the console is moved, all the host's devices have it."""
    return console_device in ("", device)


def finished_games() -> QuerySet[Game]:
    """History starts here, so that no page of it can read a game that is still being played."""
    return Game.objects.filter(finished_at__isnull=False).select_related("table").defer("state")


def hosts_game(game: Game, user: AbstractBaseUser | AnonymousUser, device: str) -> bool:
    """A device to which the console was moved has only the game that is on its screen."""
    own = user.pk == game.host_id or game.table.game_id == game.pk
    return own and table_of_host(game.table_id, user, device) is not None


def seat_of_phone(game: Game, device: str) -> int | None:
    seats = game.seats.filter(person__device=device).values_list("number", flat=True)
    return seats.first() if device else None
