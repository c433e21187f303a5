"""Merging a roster's entries, and moving a game from one to another."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.history.listing import LONG_PAGE
from games.history.sums import Sums
from games.models import Regular
from games.services import counting, merging
from games.tables.access import finished_games
from games.tables.refusals import Refusal
from games.tables.roster import doubles_of, matching, roster_of

from . import forms
from .forms import posted
from .guards import for_hosts, host_of, own_regular
from .local_time import in_local_time


@require_safe
@for_hosts
@in_local_time
def choose(request: HttpRequest, regular_id: int) -> HttpResponse:
    host, regular = host_of(request), own_regular(request, regular_id)
    typed = request.GET.get("name", "")
    doubles = [] if typed else list(doubles_of(regular)[: forms.MOST_CHOSEN])
    others = matching(roster_of(host), typed).exclude(
        pk__in=[each.pk for each in (regular, *doubles)]
    )
    context = {
        "regular": regular,
        "typed": typed,
        "doubles": counting.with_sums(host, doubles),
        "others": counting.with_sums(host, others.order_by("search_key", "pk")[:LONG_PAGE]),
    }
    return render(request, "games/regulars/choose.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_hosts
@in_local_time
def merge(request: HttpRequest, regular_id: int) -> HttpResponse:
    """A GET is the preview."""
    host, posting = host_of(request), request.method == "POST"
    chosen = {regular_id, *forms.chosen_regulars(request.POST if posting else request.GET)}
    regulars = list(roster_of(host).filter(pk__in=chosen).order_by("pk"))
    # All but the oldest are gone after the first of two taps.
    if posting and len(regulars) == 1 and not Regular.objects.filter(pk__in=chosen)[1:]:
        return redirect("regular", regulars[0].pk)
    regular = own_regular(request, regular_id)
    if len(regulars) < 2:
        messages.error(request, _("Choose at least one other entry."))
        return redirect("choose_doubles", regular.pk)
    refusal = impossible = merging.why_not_merge(regulars)
    if posting:
        try:
            kept = merging.merge(host, chosen, posted(request, forms.MergeForm)["named_as"])
            messages.success(request, _("They are now one regular."))
            return redirect("regular", kept.pk)
        except Refusal as error:
            refusal = str(error)
    entries = counting.with_sums(host, regulars)
    context = {
        "regular": regular,
        "entries": entries,
        "names": list({each.name: each.pk for each in regulars}.items()),
        "total": Sums(
            games=sum(sums.games for _regular, sums in entries),
            wins=sum(sums.wins for _regular, sums in entries),
        ),
        "impossible": impossible,
        "refusal": refusal,
    }
    return render(request, "games/regulars/merge.html", context)


@require_POST
@for_hosts
def tell_apart(request: HttpRequest, regular_id: int) -> HttpResponse:
    merging.tell_apart(own_regular(request, regular_id), forms.chosen_regulars(request.POST))
    messages.success(request, _("They will be kept apart."))
    return redirect("regulars")


@require_http_methods(["GET", "HEAD", "POST"])
@for_hosts
@in_local_time
def move_game(request: HttpRequest, regular_id: int, game_id: int) -> HttpResponse:
    host, refusal = host_of(request), ""
    game = get_object_or_404(finished_games(), host=host, pk=game_id)
    seat = game.seats.filter(regular=regular_id, regular__in=roster_of(host)).first()
    if seat is None:
        # The first of two taps has moved it, and the game's page says to whom.
        return redirect("game", game_id)
    regular = seat.regular
    if request.method == "POST":
        try:
            form = posted(request, forms.MoveGameForm)
            target = merging.move_game(regular, game_id, form["to"], form["name"])
            messages.success(request, _("The game has been moved."))
            return redirect("regular", target.pk)
        except Refusal as error:
            refusal = str(error)
    typed = request.GET.get("name", "")
    others = matching(roster_of(host), typed).exclude(pk__in=game.seats.values("regular"))
    context = {
        "regular": regular,
        "game": game,
        "seat": seat,
        "typed": typed,
        "others": counting.with_sums(host, others.order_by("search_key", "pk")[:LONG_PAGE]),
        "refusal": refusal,
    }
    return render(request, "games/regulars/move.html", context)
