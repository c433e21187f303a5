"""What whoever opened a table with no host can do from their own phone."""

from django.http import HttpRequest

from games.engine import Abandon, Answer, EnterLeaving, Pause
from games.services import attendance, dealing, phones, play, screens

from . import forms
from .forms import posted
from .guards import command, require_opener


@command
def pause(request: HttpRequest, code: str) -> None:
    play.as_host(require_opener(request, code), Pause(**posted(request, forms.PauseForm)))


@command
def answer(request: HttpRequest, code: str) -> None:
    """One more minute is all that such a game lets anyone enter."""
    play.as_host(require_opener(request, code), Answer(**posted(request, forms.AnswerForm)))


@command
def leaving(request: HttpRequest, code: str) -> None:
    play.as_host(require_opener(request, code), EnterLeaving(**posted(request, forms.LeavingForm)))


@command
def abandon(request: HttpRequest, code: str) -> None:
    play.as_host(require_opener(request, code), Abandon(**posted(request, forms.PromptForm)))


@command
def answer_request(request: HttpRequest, code: str) -> None:
    table_id = require_opener(request, code)
    form = posted(request, forms.SeatRequestAnswerForm)
    phones.answer_request(table_id, form.pop("person"), **form)


@command
def sit_out(request: HttpRequest, code: str) -> None:
    table_id, form = require_opener(request, code), posted(request, forms.SittingOutForm)
    attendance.set_sitting_out(table_id, form["person"], out=form["out"])


@command
def deal(request: HttpRequest, code: str) -> None:
    dealing.deal(require_opener(request, code), **posted(request, forms.DealsForm))


@command
def redeal(request: HttpRequest, code: str) -> None:
    dealing.redeal(require_opener(request, code), **posted(request, forms.DealsForm))


@command
def slide(request: HttpRequest, code: str) -> None:
    screens.turn_to(require_opener(request, code), **posted(request, forms.SlideForm))


@command
def rematch(request: HttpRequest, code: str) -> None:
    dealing.rematch(require_opener(request, code), **posted(request, forms.DealsForm))


@command
def lobby(request: HttpRequest, code: str) -> None:
    dealing.back_to_lobby(require_opener(request, code), **posted(request, forms.DealsForm))
