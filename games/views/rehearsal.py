"""A rehearsal with practice players."""

from functools import partial
from typing import cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.refusals import Refusal
from games.services import rehearsal, tables

from .guards import command, console_table, for_hosts, known_device, number, sentence


@require_POST
@for_hosts
def start(request: HttpRequest) -> HttpResponse:
    try:
        host = cast("User", request.user)
        open_it = partial(rehearsal.open_rehearsal, host, known_device(request), get_language())
        table = tables.opened_once(host, request.POST.get("opening", ""), open_it)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("dashboard")
    return redirect("console", table.pk)


@command
def watch(request: HttpRequest, table_id: int) -> None:
    table = console_table(request, table_id)
    rehearsal.watch(table.pk, number(request.POST.get("person")), known_device(request))


@command
def skip_ahead(request: HttpRequest, table_id: int) -> HttpResponse | None:
    if rehearsal.skip_ahead(console_table(request, table_id).pk, request.POST.get("prompt", "")):
        return None
    return sentence(_("This game ends before Pelée can erupt, so here is its end."), 200)
