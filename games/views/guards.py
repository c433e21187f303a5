"""The access check that each view starts with, and the answer to a command."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.models import Regular, Table
from games.services.play import AlreadyDone
from games.tables import access
from games.tables.access import ConsoleAccess
from games.tables.devices import device_of
from games.tables.limits import JOINS
from games.tables.loading import LoadedTable
from games.tables.refusals import Refusal, TooFast
from games.tables.roster import roster_of
from lougawou_common import outage
from lougawou_common.accounts import is_host
from lougawou_common.clients import client_address
from lougawou_common.guards import only_for
from lougawou_common.rates import too_many
from lougawou_common.storage import disk

View = Callable[..., HttpResponse]

for_hosts = partial(only_for, is_host)


def host_of(request: HttpRequest) -> int:
    """The account's id, in a view that is `for_hosts`."""
    return request.user.pk or 0


def own_table(request: HttpRequest, table_id: int) -> Table:
    """Another host's is a 404."""
    return get_object_or_404(Table, pk=table_id, host=host_of(request))


def own_regular(request: HttpRequest, regular_id: int) -> Regular:
    """Another host's is a 404."""
    return get_object_or_404(roster_of(host_of(request)), pk=regular_id)


def require_console(request: HttpRequest, table_id: int) -> None:
    """Refuses any device but one that has the table's console. To another host it is a 404."""
    found = access.console_access(table_id, request.user, device_of(request.COOKIES))
    if found == ConsoleAccess.NONE:
        raise Http404
    if found == ConsoleAccess.MOVED:
        raise Refusal(_("The console has moved to another device."))


def find_by_code(request: HttpRequest, typed: str) -> Table | None:
    return access.table_by_code(typed, client_address(request), device_of(request.COOKIES))


def require_table(request: HttpRequest, code: str) -> Table:
    table = find_by_code(request, code)
    if table is None:
        raise Http404
    return table


def require_opener(request: HttpRequest, code: str) -> int:
    """The table's id. Refuses any phone but that of whoever opened a table with no host."""
    table = require_table(request, code)
    if not (
        LoadedTable.load(table.pk).is_opener(known_device(request))
        and access.can_host(table.host_id)
    ):
        raise Refusal(_("Only whoever opened the table can do that."))
    return table.pk


def count_a_join(request: HttpRequest) -> None:
    """Raises `TooFast` once this address has used up its rate."""
    if seconds := JOINS.spend(client_address(request)):
        raise TooFast(_("Too many phones have tried to join from this network."), seconds)


def rate_limited(view: View) -> View:
    """Answers `TooFast` with a page that says how long to wait."""

    @wraps(view)
    def limited(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route)
        except TooFast as refusal:
            return too_many(request, refusal.seconds, str(refusal))

    return limited


def known_device(request: HttpRequest) -> str:
    """Raises `Refusal` for a browser that has not kept its cookie."""
    device = device_of(request.COOKIES)
    if not device:
        raise Refusal(_("This browser must accept cookies, or it cannot keep its place."))
    return device


def answering(view: Callable[..., HttpResponse | None]) -> View:
    """204 for done, or a sentence to show.

    That comes with 200 for done before, 409 for refused, 503 for unsure and 507 for a full disk.
    """

    @wraps(view)
    def answer(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route) or HttpResponse(status=204)
        except AlreadyDone as done:
            return sentence(str(done), 200)
        except Refusal as refusal:
            return sentence(str(refusal), 409)
        except TooFast as refusal:
            return sentence(str(refusal), 429)
        except (Http404, Table.DoesNotExist):
            return sentence(_("This table is closed, or is not yours. Reload the page."), 404)
        except Error as error:
            status = outage.report(error)
            if status is None:
                raise
            full = status == outage.DISK_FULL
            busy = _("The server is busy. Trying again…")
            return sentence(disk.for_the_screen() if full else busy, status)

    return answer


def command(view: Callable[..., HttpResponse | None]) -> View:
    """A view that takes a post, and is `answering`."""
    return require_POST(answering(view))


def sentence(text: str, status: int) -> HttpResponse:
    return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")
