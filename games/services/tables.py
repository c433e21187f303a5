"""Opening a table, and what its screens need to know of the devices that show it."""

from collections.abc import Callable
from contextlib import suppress

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games import engine
from games.access import open_tables
from games.codes import new_code
from games.devices import digest
from games.limits import IDLE, MOST_OPEN_TABLES
from games.models import Game, Purpose, Table
from games.names import tidy
from games.refusals import Refusal
from lougawou_site.clock import clock

from .changes import changing

CODE_ATTEMPTS = 20
LAST_SLIDE = 99


@transaction.atomic
def opened_once(host: User, token: str, open_it: Callable[[], Table]) -> Table:
    """The table that the form with this token has opened, or else the one that `open_it` opens."""
    token = digest(token)[:32] if token else ""
    # The host's row is the lock for which the same form, sent again, waits.
    User.objects.select_for_update(no_key=True).get(pk=host.pk)
    if token and (earlier := Table.objects.filter(host=host, opening_token=token).first()):
        return earlier
    table = open_it()
    Table.objects.filter(pk=table.pk).update(opening_token=token)
    return table


def open_table(host: User | None, name: str = "", purpose: Purpose = Purpose.PLAY) -> Table:
    table = Table(
        host=host,
        name=tidy(name)[: Table.LONGEST_NAME],
        purpose=purpose,
        rules=engine.DEFAULT_RULES,
        opened_at=clock.date_and_time(),
    )
    if open_tables().filter(host=host).count() >= MOST_OPEN_TABLES:
        raise Refusal(
            _("You have %(number)s tables open. Delete one, or wait until one expires.")
            % {"number": MOST_OPEN_TABLES}
        )
    _save_with_a_code(table)
    return table


def reopen(table: Table) -> None:
    """Its host is back. An expired table has kept everything but, perhaps, its code."""
    if not open_tables().filter(pk=table.pk).exists():
        with changing(table.pk) as room:
            room.table.active_at = timezone.now()
            if not room.table.code:
                _save_with_a_code(room.table)
        table.refresh_from_db()


def _save_with_a_code(table: Table) -> None:
    Table.objects.exclude(code="").filter(active_at__lte=timezone.now() - IDLE).update(code="")
    for _attempt in range(CODE_ATTEMPTS):
        table.code = new_code()
        with suppress(IntegrityError), transaction.atomic():
            table.save()
            return
    raise Refusal(_("This server has too many open tables. Try again later."))


def adopt_demos(owner: User) -> None:
    """Those that were played before the server had an owner."""
    if Table.objects.filter(host=None).exists():
        with transaction.atomic():
            Game.objects.filter(host=None).update(host=owner)
            Table.objects.filter(host=None).update(host=owner)


def turn_to(table_id: int, deals: int, slide: int) -> None:
    """Show that slide of the reveal or, in the lobby, of tonight's cards."""
    with changing(table_id) as room:
        room.check_deals(deals)
        if room.playing or slide > LAST_SLIDE:
            raise room.stale()
        room.table.slide = slide


def offer_addresses(table: Table, addresses: list[list[str]]) -> None:
    """The host's choice stands for as long as that address does."""
    if addresses == table.addresses:
        return
    with changing(table.pk) as room:
        origins = [origin for origin, _network in addresses]
        room.table.addresses = addresses
        if room.table.address not in origins:
            room.table.address = next(iter(origins), "")


def choose_address(table_id: int, address: str) -> None:
    with changing(table_id) as room:
        if address not in dict(room.table.addresses):
            raise Refusal(_("That network is no longer there. Reload this page."))
        room.table.address = address


def show_console_in(table: Table, language: str) -> None:
    if language not in table.console_languages:
        with changing(table.pk) as room:
            room.table.console_languages = sorted({*room.table.console_languages, language})


def show_screen_in(table: Table, language: str) -> None:
    if language not in table.screen_languages:
        with changing(table.pk) as room:
            room.table.screen_languages = sorted({*room.table.screen_languages, language})
