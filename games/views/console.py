"""The console's page, and the secrets that it fetches only when the host asks."""

from itertools import groupby

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games import engine
from games.engine import GameState, HostView, See
from games.models import Table
from games.screens import console
from games.services import network, play, tables
from games.tables import access
from games.tables.access import ConsoleAccess
from games.tables.devices import device_of, with_device_cookie
from games.tables.invitation import addresses_for
from games.tables.loading import LoadedTable
from games.tables.refusals import Refusal
from games.viewers.console import console_view
from games.viewers.corrections import correction_view
from games.viewers.room import room_view
from games.wording import Words

from . import forms
from .forms import posted
from .guards import answering, command, require_console
from .live_pages import live_page


@require_safe
def page(request: HttpRequest, table_id: int) -> HttpResponse:
    found = access.console_access(table_id, request.user, device_of(request.COOKIES))
    if found == ConsoleAccess.NONE:
        if request.user.is_authenticated:
            raise Http404
        if "gone" in request.GET:
            context = {"deactivated": request.GET["gone"] == access.DEACTIVATED}
            return render(request, "games/console/lost.html", context)
        return redirect_to_login(request.path)
    table = get_object_or_404(Table, pk=table_id)
    if found == ConsoleAccess.MOVED:
        return with_device_cookie(
            request, render(request, "games/console/moved.html", {"table": table})
        )
    tables.reopen(table)
    network.offer_addresses(table, addresses_for(request))
    loaded = LoadedTable.load(table.pk)
    room = room_view(loaded)
    regions = console.regions(room, console_view(loaded, room), get_language())
    return live_page(request, "console/page", f"/host/tables/{table.pk}/", regions, table=table)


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


@require_safe
@answering
def corrections(request: HttpRequest, table_id: int) -> HttpResponse:
    """The next thing to choose of a correction or, once it is whole, what it would do."""
    words, game = _running_game(request, table_id)
    try:
        view = correction_view(game, **forms.cleaned(forms.CorrectionForm(request.GET)))
    except engine.Refused as refused:
        raise Refusal(words.say(refused.reason)) from refused
    return _fragment("corrections", words=words, view=view, night=game.at_night)


@command
def show(request: HttpRequest, table_id: int) -> HttpResponse:
    """What a player's phone would show them, for someone who has none."""
    words, view = _host_view(request, table_id)
    seat = posted(request, forms.SeatForm)["seat"]
    if seat >= len(view.players):
        raise Refusal(words.term("refused.malformed"))
    if not view.players[seat].has_seen:
        play.as_host(table_id, See(seat))
    return _fragment("show", words=words, view=view.players[seat])


@command
def pass_round(request: HttpRequest, table_id: int) -> HttpResponse:
    """The next player's card, under a press-and-hold, once the last has `seen` theirs."""
    words, view = _host_view(request, table_id)
    if (seen := posted(request, forms.PassingForm)["seen"]) is not None:
        play.as_host(table_id, See(seen))
    waiting = LoadedTable.load(table_id).awaiting_cards
    return _fragment("pass", words=words, view=view.players[waiting[0]] if waiting else None)


def _host_view(request: HttpRequest, table_id: int) -> tuple[Words, HostView]:
    words, game = _running_game(request, table_id)
    return words, engine.host_view(game)


def _running_game(request: HttpRequest, table_id: int) -> tuple[Words, GameState]:
    require_console(request, table_id)
    loaded = LoadedTable.load(table_id)
    game = loaded.require_game()
    loaded.check_has_host()
    if game.over:
        raise Refusal(loaded.words.term("refused.over"))
    return loaded.words, game


def _fragment(template: str, **views: object) -> HttpResponse:
    return HttpResponse(render_to_string(f"games/console/{template}.html", views))
