"""The host looks after the people at the table, and their phones."""

from django.http import HttpRequest

from games.services import people, phones

from . import forms
from .forms import posted
from .guards import command, require_console


@command
def add(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    people.add_phoneless(table_id, posted(request, forms.NamesForm)["names"])


@command
def rename(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    form = posted(request, forms.RenameForm)
    people.rename(table_id, form["person"], form["name"])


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
def make_phoneless(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    phones.make_phoneless(table_id, posted(request, forms.PersonForm)["person"])


@command
def answer_request(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    form = posted(request, forms.SeatRequestAnswerForm)
    phones.answer_request(table_id, form["person"], form["word"], approve=form["approve"])
