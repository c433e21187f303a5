"""A rehearsal with practice players."""

from functools import partial
from typing import cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, gettext as _
from django.views.decorators.http import require_POST

from games.services import rehearsal, tables
from games.tables.refusals import Refusal

from . import forms
from .forms import posted
from .guards import command, for_hosts, known_device, require_console, sentence


@require_POST
@for_hosts
def start(request: HttpRequest) -> HttpResponse:
    try:
        host = cast("User", request.user)
        open_it = partial(rehearsal.open_rehearsal, host, known_device(request), get_language())
        table = tables.opened_once(host, posted(request, forms.OpeningForm)["opening"], open_it)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("dashboard")
    return redirect("console", table.pk)


@require_POST
@for_hosts
def play_alone(request: HttpRequest) -> HttpResponse:
    try:
        host, form = cast("User", request.user), posted(request, forms.SoloForm)
        who = (host, known_device(request), get_language())
        open_it = partial(rehearsal.open_solo_game, *who, form["rules"])
        token = form["opening"] and form["opening"] + form["rules"]
        table = tables.opened_once(host, token, open_it)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("dashboard")
    return redirect("phone", table.code)


@command
def watch(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    rehearsal.show_phone_of(
        table_id, posted(request, forms.PersonForm)["person"], known_device(request)
    )


@command
def skip_ahead(request: HttpRequest, table_id: int) -> HttpResponse | None:
    require_console(request, table_id)
    if rehearsal.skip_ahead(table_id, **posted(request, forms.PromptForm)):
        return None
    return sentence(_("This game ends before Pelée can erupt, so here is its end."), 200)
