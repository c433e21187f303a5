"""Moving the console to another device, which need not be signed in."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import Q
from django.utils.translation import gettext as _

from games.devices import digest
from games.models import Table
from games.refusals import Refusal
from lougawou_site.clock import clock

from .changes import Unchanged, changing
from .sound import CONSOLE

LIFETIME = timedelta(minutes=1)


def offer(table_id: int) -> str:
    """A token that works once, for a minute, and voids any earlier one."""
    token = secrets.token_urlsafe(16)
    with changing(table_id) as room:
        room.table.handover_token = digest(token)
        room.table.handover_until = clock.date_and_time() + LIFETIME
    return token


def accept(table_id: int, token: str, device: str) -> None:
    with changing(table_id) as room:
        table = room.table
        if table.lent_to == device:
            raise Unchanged
        fresh = table.handover_until is not None and clock.date_and_time() < table.handover_until
        if not (fresh and secrets.compare_digest(table.handover_token, digest(token))):
            raise Refusal(_("This code has been used or has expired. Show a new one."))
        _move(table, device, lent=True)


def take_back(table_id: int, device: str) -> None:
    """To a device on which the host is signed in, and for as long as they are."""
    with changing(table_id) as room:
        _move(room.table, device, lent=False)


def end_loans(host: User, only: str | None = None) -> None:
    """Void the host's codes, and free their consoles from every device, or from that one only."""
    held = ~Q(console_device="") | ~Q(handover_token="")
    for table_id in list(Table.objects.filter(held, host=host).values_list("pk", flat=True)):
        with changing(table_id, keeps_open=False) as room:
            table = room.table
            table.handover_token, table.handover_until = "", None
            if only in (None, table.console_device):
                table.console_device, table.console_lent = "", False


def _move(table: Table, device: str, *, lent: bool) -> None:
    table.handover_token, table.handover_until = "", None
    table.console_device, table.console_lent = device, lent
    if table.sound_from == CONSOLE:
        table.sound_device = device
