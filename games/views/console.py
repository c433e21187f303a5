"""The console's page, and the secrets that it fetches only when the host asks."""

from itertools import groupby

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games import access, engine
from games.devices import device_of, recognise
from games.engine.commands import See
from games.engine.views import HostView
from games.invitation import addresses_for
from games.refusals import Refusal
from games.room import Room
from games.screens import console
from games.screens.common import Showing
from games.services import play, tables
from games.wording import Words

from .guards import answering, command, console_table, number
from .live import live_page


@require_safe
def page(request: HttpRequest, table_id: int) -> HttpResponse:
    device = device_of(request.COOKIES)
    table = access.table_of_host(table_id, request.user, device)
    if table is None:
        if request.user.is_authenticated:
            raise Http404
        if "gone" in request.GET:
            context = {"deactivated": request.GET["gone"] == access.DEACTIVATED}
            return render(request, "games/console/lost.html", context)
        return redirect_to_login(request.path)
    if not access.has_console(table.console_device, device):
        return recognise(request, render(request, "games/console/moved.html", {"table": table}))
    tables.reopen(table)
    tables.offer_addresses(table, addresses_for(request))
    regions = console.regions(Showing(Room.load(table.pk)), get_language())
    return live_page(request, "console/page", f"/ws/host/tables/{table.pk}/", regions, table=table)


@require_safe
@answering
def cards(request: HttpRequest, table_id: int) -> HttpResponse:
    words, view = _host_view(request, table_id)
    return _fragment("cards", words=words, faces=view.faces)


@require_safe
@answering
def log(request: HttpRequest, table_id: int) -> HttpResponse:
    words, view = _host_view(request, table_id)
    parts = groupby(view.log, lambda event: (event.round, not event.at_night))
    chapters = [(*key, list(events)) for key, events in parts]
    return _fragment("log", words=words, chapters=chapters[::-1])


@command
def show(request: HttpRequest, table_id: int) -> HttpResponse:
    """What a player's phone would show them, for someone who has none."""
    words, view = _host_view(request, table_id)
    seat = number(request.POST.get("seat"))
    if seat >= len(view.players):
        raise Refusal(words.term("refused.malformed"))
    if not view.players[seat].has_seen:
        play.as_host(table_id, See(seat))
    return _fragment("show", words=words, view=view.players[seat])


@command
def pass_round(request: HttpRequest, table_id: int) -> HttpResponse:
    """The next player's card, under a press-and-hold, once the last has `seen` theirs."""
    words, view = _host_view(request, table_id)
    if "seen" in request.POST:
        play.as_host(table_id, See(number(request.POST["seen"])))
    waiting = Room.load(table_id).awaiting_cards
    return _fragment("pass", words=words, view=view.players[waiting[0]] if waiting else None)


def _host_view(request: HttpRequest, table_id: int) -> tuple[Words, HostView]:
    room = Room.load(console_table(request, table_id).pk)
    game = room.require_game()
    if game.over:
        raise Refusal(room.words.term("refused.over"))
    return room.words, engine.host_view(game)


def _fragment(template: str, **views: object) -> HttpResponse:
    return HttpResponse(render_to_string(f"games/console/{template}.html", views))
