"""What the host enters during a game."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.engine import Abandon, Answer, EnterLeaving, Pause, Undo
from games.services import play

from . import forms
from .forms import posted
from .guards import command, require_console, sentence


@command
def answer(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    play.as_host(table_id, Answer(**posted(request, forms.AnswerForm)))


@command
def correct(request: HttpRequest, table_id: int) -> HttpResponse:
    """Like `answer`, but it says so: a secret correction may change nothing on the console."""
    require_console(request, table_id)
    play.as_host(table_id, Answer(**posted(request, forms.AnswerForm)))
    return sentence(_("The correction is entered."), 200)


@command
def undo(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    play.as_host(table_id, Undo(**posted(request, forms.PromptForm)))


@command
def pause(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    play.as_host(table_id, Pause(**posted(request, forms.PauseForm)))


@command
def leaving(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    play.as_host(table_id, EnterLeaving(**posted(request, forms.LeavingForm)))


@command
def abandon(request: HttpRequest, table_id: int) -> None:
    require_console(request, table_id)
    play.as_host(table_id, Abandon(**posted(request, forms.PromptForm)))
