"""A host's own tables and games."""

import secrets
from typing import cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.history.listing import HistoryFilters, page_of, tables_of
from games.models import Table
from games.services import drafts, erasing, forgetting, tables
from games.tables.devices import with_device_cookie
from games.tables.refusals import Refusal

from . import forms
from .forms import posted
from .guards import for_hosts, own_table
from .local_time import in_local_time


@require_safe
@for_hosts
@in_local_time
def dashboard(request: HttpRequest) -> HttpResponse:
    host = cast("User", request.user)
    if host.is_superuser:
        tables.adopt_demos(host)
    own = tables_of(host)
    filters = HistoryFilters(host, request.GET)
    context = {
        "running": own.filter(game__isnull=False, game__finished_at=None),
        "tables": page_of(own, request.GET.get("tables")),
        "filters": filters,
        "opening": secrets.token_hex(8),
        "games": page_of(filters.games(), request.GET.get("page")),
    }
    return with_device_cookie(request, render(request, "games/dashboard.html", context))


@require_POST
@for_hosts
def open_table(request: HttpRequest) -> HttpResponse:
    host, form = cast("User", request.user), posted(request, forms.OpeningForm)
    # It has the name too, since the Back button may bring the same form up for another evening.
    token = form["opening"] and form["opening"] + form["name"] + "/no host" * form["no_host"]
    try:
        table = tables.opened_once(host, token, lambda: _open(host, form["name"], form["no_host"]))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("dashboard")
    return redirect("console", table.pk)


def _open(host: User, name: str, no_host: bool) -> Table:
    table = tables.open_table(host, name)
    if no_host:
        drafts.set_setting(table.pk, "no_host", 1)
    return table


@require_POST
@for_hosts
def erase(request: HttpRequest, table_id: int) -> HttpResponse:
    table = own_table(request, table_id)
    try:
        erasing.erase_person(table, posted(request, forms.PersonForm)["person"])
        messages.success(request, _("The name has been erased."))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect("standings", table_id)


@require_POST
@for_hosts
def delete_table(request: HttpRequest, table_id: int) -> HttpResponse:
    # One that is gone already was deleted by the first of two taps.
    if Table.objects.filter(pk=table_id).exists():
        forgetting.delete_table(own_table(request, table_id))
    messages.success(request, _("The table and its games have been deleted."))
    return redirect("dashboard")
