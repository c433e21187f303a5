"""A host's standings: of tonight, of a season, of all time or of one table."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games import engine
from games.history.listing import LONG_PAGE, page_from, past_games
from games.history.standings import (
    Standing,
    kept_standings,
    of_tonight,
    seats_in,
    standings_from,
    wins_by_side,
)
from games.history.standings_file import standings_file
from games.models import Purpose, Season, Table
from games.services import counting
from games.wording import Words
from lougawou_common.spreadsheets import CONTENT_TYPES

from . import forms
from .guards import for_hosts, host_of, own_table

#: The others are folded away, so that the standings start on a phone's first screen.
RECENT_SEASONS = 2


@dataclass(frozen=True)
class _Scope:
    """Which games count. With no season and no table, and not tonight, they are of all time."""

    host: int
    rules: str = ""
    tonight: bool = False
    season: Season | None = None
    table: Table | None = None

    def standings(self, start: int = 0, stop: int | None = None) -> list[Standing]:
        if self.table:
            games = self.table.games.all()
        elif self.tonight:
            games = of_tonight(past_games().filter(host=self.host, table__purpose=Purpose.PLAY))
        else:
            counting.catch_up(self.host)
            season = self.season.pk if self.season else None
            return kept_standings(self.host, season, self.rules, start, stop)
        games = games.filter(rules=self.rules) if self.rules else games
        return standings_from(seats_in(games))[start:stop]


def _asked(request: HttpRequest) -> _Scope:
    host, form = host_of(request), forms.StandingsForm(request.GET)
    if not form.is_valid():
        raise Http404
    season, table = form.cleaned_data["season"], form.cleaned_data["table"]
    return _Scope(
        host,
        form.cleaned_data["rules"],
        form.cleaned_data["tonight"],
        get_object_or_404(Season, host=host, pk=season) if season else None,
        own_table(request, table) if table else None,
    )


@require_safe
@for_hosts
def page(request: HttpRequest) -> HttpResponse:
    scope = _asked(request)
    seasons = list(Season.objects.filter(host=scope.host))
    context = {
        "scope": scope,
        "seasons": seasons,
        "earlier_seasons": seasons[RECENT_SEASONS:],
        "rule_sets": [Words(key) for key in engine.RULE_SETS],
        "page": page_from(scope.standings, request.GET.get("page"), LONG_PAGE),
    }
    return render(request, "games/standings/page.html", context)


@require_safe
@for_hosts
def download(request: HttpRequest, extension: str) -> HttpResponse:
    if extension not in CONTENT_TYPES:
        raise Http404
    return HttpResponse(
        standings_file(_asked(request).standings(), extension),
        content_type=CONTENT_TYPES[extension],
        headers={"Content-Disposition": f'attachment; filename="lougawou-standings.{extension}"'},
    )


@require_safe
@for_hosts
def of_table(request: HttpRequest, table_id: int) -> HttpResponse:
    table = own_table(request, table_id)
    people = table.people.filter(regular__erased=False).select_related("regular")
    context = {
        "table": table,
        "standings": _Scope(host_of(request), table=table).standings(),
        "shares": wins_by_side(table),
        "people": people.order_by("regular__search_key"),
    }
    return render(request, "games/standings/table.html", context)
