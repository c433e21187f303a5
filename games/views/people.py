"""The host looks after the people at the table, and their phones."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from games.models import Table
from games.services import attendance, merging, opener, people, phones
from games.tables.loading import people_at
from games.tables.roster import matching, roster_of

from . import forms
from .forms import posted
from .guards import answering, command, require_console
from .local_time import in_local_time

#: Those who were seen last. A search finds the others.
REGULARS_OFFERED = 40


@command
def add(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    people.add_phoneless(table_id, posted(request, forms.NamesForm)["names"])


@command
def rename(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    form = posted(request, forms.RenameForm)
    acts = {
        forms.RenameForm.SPELLING: people.correct_spelling,
        forms.RenameForm.SOMEONE_ELSE: people.seat_someone_else,
    }
    acts.get(form["act"], people.rename)(table_id, form["person"], form["name"])


@require_safe
@answering
@in_local_time
def regulars(request: HttpRequest, table_id: int) -> HttpResponse:
    """Those who can be seated with a tap. The seated stay listed, so that no button moves."""
    require_console(request, table_id)
    table, typed = get_object_or_404(Table, pk=table_id), request.GET.get("name", "")
    found = matching(roster_of(table.host_id), typed).order_by("-seen_at", "-pk")
    offered = list(found[: REGULARS_OFFERED + 1])
    context = {
        "regulars": sorted(offered[:REGULARS_OFFERED], key=lambda each: (each.search_key, each.pk)),
        "here": set(people_at(table).values_list("regular", flat=True)),
        "more": len(offered) > REGULARS_OFFERED,
        "typed": typed,
    }
    return HttpResponse(render_to_string("games/lobby/regulars.html", context))


@command
def add_regular(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    people.add_regular(table_id, posted(request, forms.RegularForm)["regular"])


@command
def confirm(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    merging.confirm(Table.objects.get(pk=table_id), posted(request, forms.SameForm)["same"])


@command
def deny(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    merging.deny(table_id, posted(request, forms.PersonForm)["person"])


@command
def sit_out(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    form = posted(request, forms.SittingOutForm)
    attendance.set_sitting_out(table_id, form["person"], out=form["out"])


@command
def remove(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    people.remove(table_id, posted(request, forms.PersonForm)["person"])


@command
def move(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    form = posted(request, forms.MoveForm)
    people.move(table_id, form["person"], form["place"])


@command
def arrange(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    people.arrange(table_id, posted(request, forms.OrderForm)["order"])


@command
def name_opener(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    opener.name_opener(table_id, posted(request, forms.PersonForm)["person"])


@command
def make_phoneless(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    phones.make_phoneless(table_id, posted(request, forms.PersonForm)["person"])


@command
def answer_request(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    form = posted(request, forms.SeatRequestAnswerForm)
    approve, keep_lender = form["approve"], form["keep_lender"]
    phones.answer_request(
        table_id, form["person"], form["word"], approve=approve, keep_lender=keep_lender
    )
