"""The room's screen."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.screens import room_screen
from games.tables.loading import LoadedTable
from games.viewers.room import room_view

from .guards import find_by_code, rate_limited
from .joining import find_table, unknown_code
from .live_pages import live_page


@require_safe
@rate_limited
def find(request: HttpRequest) -> HttpResponse:
    return find_table(request, "screen", "screen/find")


@require_safe
@rate_limited
def page(request: HttpRequest, code: str) -> HttpResponse:
    table = find_by_code(request, code)
    if table is None:
        return unknown_code(request, code, "screen/find")
    regions = room_screen.regions(room_view(LoadedTable.load(table.pk)), get_language())
    return live_page(request, "screen/page", f"/screen/{table.code}/", regions)
