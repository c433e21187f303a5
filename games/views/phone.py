"""A player's phone, and the little that it can enter."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_http_methods

from games.devices import device_of
from games.engine.commands import Leave, Reply, See
from games.models import Table
from games.room import Room
from games.screens import phone
from games.screens.common import Showing
from games.services import people, phones, play

from . import joining
from .guards import coded_table, command, find_by_code, known_device, number, rate_limited
from .live import live_page


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited
def page(request: HttpRequest, code: str) -> HttpResponse:
    table = find_by_code(request, code)
    if table is None:
        return joining.unknown_code(request, code, "home")
    response = (joining.join if request.method == "POST" else _own_page)(request, table)
    if table.is_rehearsal:
        response.headers["X-Frame-Options"] = "SAMEORIGIN"
    return response


def _own_page(request: HttpRequest, table: Table) -> HttpResponse:
    showing, device = Showing(Room.load(table.pk)), device_of(request.COOKIES)
    if device not in phone.languages(showing):
        return joining.name_form(request, table)
    regions = phone.shared(showing, get_language()) | phone.own(showing, device, get_language())
    context = {"code": table.code, "framed": table.is_rehearsal}
    return live_page(request, "phone/page", f"/ws/t/{table.code}/", regions, **context)


@command
def see(request: HttpRequest, code: str) -> None:
    table = coded_table(request, code)
    play.as_player(table.pk, known_device(request), number(request.POST.get("deals")), See)


@command
def reply(request: HttpRequest, code: str) -> None:
    table, form = coded_table(request, code), request.POST
    tap = partial(Reply, token=form.get("token", ""), position=number(form.get("position")))
    play.as_player(table.pk, known_device(request), number(form.get("deals")), tap)


@command
def leave_game(request: HttpRequest, code: str) -> None:
    table = coded_table(request, code)
    play.as_player(table.pk, known_device(request), number(request.POST.get("deals")), Leave)


@command
def leave_table(request: HttpRequest, code: str) -> None:
    table = coded_table(request, code)
    for person in table.people.filter(device=known_device(request), removed=False):
        people.remove(table.pk, person.pk)


@command
def withdraw(request: HttpRequest, code: str) -> None:
    phones.withdraw(coded_table(request, code).pk, known_device(request))
