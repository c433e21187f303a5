"""Writing, changing and deleting a host's own cards."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games import engine
from games.models import OwnCard, Table
from games.services import drafts, own_cards
from games.tables.own_cards import OwnCardForm, fields_of
from games.tables.refusals import Refusal
from games.wording import Words

from .guards import for_hosts, host_of, own_table


@require_http_methods(["GET", "HEAD", "POST"])
@for_hosts
def edit(
    request: HttpRequest, card_id: int | None = None, table_id: int | None = None
) -> HttpResponse:
    """From a table's lobby it leads back there, and a new card goes into that deck."""
    host, table = host_of(request), own_table(request, table_id) if table_id else None
    card = None if card_id is None else get_object_or_404(OwnCard, host=host, pk=card_id)
    initial = fields_of(card) if card else {"emblem": "star"}
    posting = request.method == "POST"
    form = OwnCardForm(request.POST if posting else None, initial=initial, label_suffix="")
    if form.is_valid():
        try:
            saved = own_cards.save_card(host, card_id, form.cleaned_data)
        except Refusal as refusal:
            form.add_error("name", str(refusal))
        else:
            return _after_saving(request, saved, table, is_new=card is None)
    words = Words(table.draft.rules if table else engine.DEFAULT_RULES)
    context = {"form": form, "card": card, "table": table, "words": words}
    return render(request, "games/decks/card.html", context)


def _after_saving(
    request: HttpRequest, card: OwnCard, table: Table | None, *, is_new: bool
) -> HttpResponse:
    refused = ""
    if table and is_new:
        try:
            drafts.set_own_card(table.pk, card.pk, wanted=True)
        except Refusal as refusal:
            refused = str(refusal)
    if table and not refused:
        return redirect("console", table.pk)
    messages.success(request, " ".join([_("The card is saved."), refused]))
    return redirect("decks")


@require_POST
@for_hosts
def delete(request: HttpRequest, card_id: int) -> HttpResponse:
    # One that is gone already was deleted by the first of two taps.
    if OwnCard.objects.filter(pk=card_id).exists():
        card = get_object_or_404(OwnCard, host=host_of(request), pk=card_id)
        own_cards.delete_card(card.host_id, card.pk)
    messages.success(request, _("The card has been deleted. Past games keep their copy."))
    return redirect("decks")
