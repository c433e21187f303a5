"""The host prepares a game."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from games.adviser import NotYet, advise
from games.questions import quiz_wanted
from games.room import Room
from games.services import setup, sound, tables

from .guards import answering, command, console_table, known_device, number

HOLDER = "holder-"


@command
def address(request: HttpRequest, table_id: int) -> None:
    tables.choose_address(console_table(request, table_id).pk, request.POST.get("address", ""))


@command
def rules(request: HttpRequest, table_id: int) -> None:
    setup.choose_rules(console_table(request, table_id).pk, request.POST.get("rules", ""))


@command
def card(request: HttpRequest, table_id: int) -> None:
    table, form = console_table(request, table_id), request.POST
    setup.set_card(table.pk, form.get("card", ""), number(form.get("count")))


@command
def suggest(request: HttpRequest, table_id: int) -> None:
    setup.suggest_deck(console_table(request, table_id).pk)


@command
def option(request: HttpRequest, table_id: int) -> None:
    table, form = console_table(request, table_id), request.POST
    setup.set_option(table.pk, form.get("key", ""), number(form.get("value")))


@command
def theme(request: HttpRequest, table_id: int) -> None:
    table, form = console_table(request, table_id), request.POST
    setup.set_theme(table.pk, form.get("theme", ""), wanted=form.get("wanted") == "1")


@command
def deal(request: HttpRequest, table_id: int) -> None:
    table, form = console_table(request, table_id), request.POST
    held = {
        number(key.removeprefix(HOLDER)): form.get(key, "")
        for key in form
        if key.startswith(HOLDER)
    }
    if held:
        setup.enter_deal(table.pk, number(form.get("deals")), held)
    else:
        setup.deal(table.pk, number(form.get("deals")))


@command
def redeal(request: HttpRequest, table_id: int) -> None:
    setup.redeal(console_table(request, table_id).pk, number(request.POST.get("deals")))


@command
def lobby(request: HttpRequest, table_id: int) -> None:
    setup.back_to_lobby(console_table(request, table_id).pk, number(request.POST.get("deals")))


@command
def slide(request: HttpRequest, table_id: int) -> None:
    table, form = console_table(request, table_id), request.POST
    tables.turn_to(table.pk, number(form.get("deals")), number(form.get("slide")))


@command
def choose_sound(request: HttpRequest, table_id: int) -> None:
    table = console_table(request, table_id)
    sound.choose(table.pk, request.POST.get("source", ""), known_device(request))


@require_safe
@answering
def advice(request: HttpRequest, table_id: int) -> HttpResponse:
    """204 until the deck is measured."""
    room = Room.load(console_table(request, table_id).pk)
    deck = room.next_deck
    if room.game or room.rules.deck_faults(deck, len(room.people)):
        return HttpResponse()
    options = tuple(room.settings.items())
    try:
        figures = advise(room.rules.key, tuple(deck), options, room.next_phoneless)
    except NotYet:
        return HttpResponse(status=204)
    context = {"figures": figures, "words": room.words, "erupts": quiz_wanted(room)}
    return HttpResponse(render_to_string("games/lobby/advice.html", context))
