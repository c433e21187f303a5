"""A host's roster, and each regular's page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.history.career import careers_of
from games.history.listing import LONG_PAGE, page_of
from games.models import Regular
from games.services import counting, erasing, roster
from games.tables.refusals import Refusal
from games.tables.roster import doubles_of, matching, roster_of, suggested_merges

from . import forms
from .forms import posted
from .guards import for_hosts, host_of, own_regular
from .local_time import in_local_time

SUGGESTIONS_SHOWN = 5


@require_safe
@for_hosts
@in_local_time
def listing(request: HttpRequest) -> HttpResponse:
    host, typed = host_of(request), request.GET.get("name", "")
    found = matching(roster_of(host), typed).order_by("search_key", "pk")
    page = page_of(found, request.GET.get("page"), LONG_PAGE)
    context = {
        "typed": typed,
        "page": page,
        "regulars": counting.with_sums(host, page.rows),
        "suggestions": []
        if typed or page.number > 1
        else suggested_merges(host, SUGGESTIONS_SHOWN),
    }
    return render(request, "games/regulars/roster.html", context)


@require_safe
@for_hosts
def page(request: HttpRequest, regular_id: int) -> HttpResponse:
    return _page(request, regular=own_regular(request, regular_id))


@in_local_time
def _page(request: HttpRequest, regular: Regular, refusal: str = "") -> HttpResponse:
    [(_regular, sums)] = counting.with_sums(host_of(request), [regular])
    seats = regular.seats.filter(game__finished_at__isnull=False).order_by("-game")
    seats = seats.select_related("game__table").defer("game__state")
    context = {
        "regular": regular,
        "sums": sums,
        "careers": careers_of(sums),
        "seats": page_of(seats, request.GET.get("page")),
        "has_doubles": doubles_of(regular).exists(),
        "phones": regular.phones.count(),
        "refusal": refusal,
    }
    return render(request, "games/regulars/page.html", context)


@require_POST
@for_hosts
def rename(request: HttpRequest, regular_id: int) -> HttpResponse:
    regular = own_regular(request, regular_id)
    try:
        roster.correct_spelling(
            regular.host_id, regular.pk, posted(request, forms.NameForm)["name"]
        )
    except Refusal as refusal:
        return _page(request, regular=regular, refusal=str(refusal))
    messages.success(request, _("The name has been corrected in all their games."))
    return redirect("regular", regular.pk)


@require_POST
@for_hosts
def forget_phones(request: HttpRequest, regular_id: int) -> HttpResponse:
    roster.forget_phones(own_regular(request, regular_id))
    messages.success(request, _("Their phones have been forgotten."))
    return redirect("regular", regular_id)


@require_http_methods(["GET", "HEAD", "POST"])
@for_hosts
@in_local_time
def erase(request: HttpRequest, regular_id: int) -> HttpResponse:
    host = host_of(request)
    # One that is erased already was erased by the first of two taps.
    if not Regular.objects.filter(host=host, pk=regular_id, erased=True).exists():
        regular = own_regular(request, regular_id)
        if request.method != "POST":
            return _offer_to_erase(request, regular)
        erasing.erase(host, [regular.pk, *forms.chosen_regulars(request.POST)])
    messages.success(request, _("The name has been erased."))
    return redirect("regulars")


def _offer_to_erase(request: HttpRequest, regular: Regular) -> HttpResponse:
    doubles = counting.with_sums(host_of(request), doubles_of(regular)[: forms.MOST_CHOSEN])
    return render(request, "games/regulars/erase.html", {"regular": regular, "doubles": doubles})
