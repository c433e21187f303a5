"""The owner's page of backups."""

import tempfile
from contextlib import ExitStack
from datetime import datetime
from functools import wraps
from operator import itemgetter
from typing import IO, Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.management import CommandError
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST, require_safe

from games.tables.access import playing_with_no_host
from games.views.local_time import in_local_time
from lougawou_common.commands import explained
from lougawou_common.guards import View, for_the_owner
from lougawou_common.storage import locks
from lougawou_common.uploads import takes_a_file
from lougawou_site.backups import actions, contents, copies, offers, plans
from lougawou_site.backups.plans import Stage

#: Safari would unpack a .zip as it arrives, and put the file itself in the bin.
SUFFIX = ".lougawou"


class PieceForm(forms.Form):
    """With no script, the whole file is one piece, and has no size or offset."""

    token = forms.RegexField(r"\A[0-9a-f]{32}\Z")
    file = forms.FileField(allow_empty_file=True)
    size = forms.IntegerField(min_value=0, required=False)
    offset = forms.IntegerField(min_value=0, required=False)


def on_the_owners_page(view: View) -> View:
    """For the owner alone, who reads any refusal as a message on the page of backups."""

    @wraps(view)
    def telling(request: HttpRequest, **route: Any) -> Any:
        try:
            return view(request, **route)
        except CommandError as refusal:
            messages.error(request, f"{refusal} " + _("Nothing has changed."))
            return _back(request)

    return for_the_owner(in_local_time(telling))


@require_safe
@on_the_owners_page
def backups(request: HttpRequest) -> HttpResponse:
    plan = plans.current()
    context: dict[str, Any] = {
        "plan": plan,
        "copies": copies.listed(),
        "token": offers.new_token(),
        "is_public": bool(settings.PUBLIC_URL),
    }
    if plan and plan.stage == Stage.PREVIEWED:
        context["now"] = contents.of_the_server()
        return render(request, "backups/preview.html", context)
    return render(request, "backups/backups.html", context)


@require_GET
@on_the_owners_page
def download(request: HttpRequest) -> FileResponse:
    _check_is_not_playing(request)
    with explained(), locks.maintenance(), ExitStack() as unless_sent:
        file = unless_sent.enter_context(tempfile.TemporaryFile(dir=settings.DATA_FOLDER))
        actions.write_backup(file, settings.DATA_FOLDER)
        file.seek(0)
        unless_sent.pop_all()
    return _attachment(file, timezone.now())


@require_GET
@on_the_owners_page
def download_copy(request: HttpRequest, name: str) -> FileResponse:
    _check_is_not_playing(request)
    copy = _copy_named(name)
    return _attachment(copy.path.open("rb"), copy.made_at)


@takes_a_file
@require_POST
@on_the_owners_page
def upload(request: HttpRequest) -> HttpResponse:
    """Answers 204 while it waits for more pieces."""
    form = PieceForm(request.POST, request.FILES)
    if not form.is_valid():
        raise CommandError(_("Choose a backup’s file."))
    token, file, size, offset = itemgetter("token", "file", "size", "offset")(form.cleaned_data)
    with explained(), locks.maintenance():
        is_whole = offers.add_piece(token, file.name, size or file.size, offset or 0, file.chunks())
    return _back(request) if is_whole else HttpResponse(status=204)


@require_POST
@on_the_owners_page
def preview_copy(request: HttpRequest, name: str) -> HttpResponse:
    with explained(), locks.maintenance():
        offers.offer_a_copy(_copy_named(name).path)
    return _back(request)


@require_POST
@on_the_owners_page
def confirm(request: HttpRequest) -> HttpResponse:
    with explained(), locks.maintenance():
        if not (plan := _quoted_plan(request)):
            raise CommandError(_("That preview is out of date."))
        if plan.stage == Stage.PREVIEWED:
            plan.move_to(Stage.CONFIRMED)
    return _back(request)


@require_POST
@on_the_owners_page
def cancel(request: HttpRequest) -> HttpResponse:
    """It also dismisses the news of a restore that has ended."""
    with explained(), locks.maintenance():
        plan = _quoted_plan(request)
        # A page from before the restart must not seem to have cancelled what is done.
        if plan and plan.stage == request.POST.get("stage", plan.stage):
            plans.forget()
            if plan.stage == Stage.CONFIRMED:
                messages.success(request, _("The restore is cancelled."))
    return _back(request)


def _check_is_not_playing(request: HttpRequest) -> None:
    """A backup holds every card, and whoever opened a table with no host is one of its players."""
    if table := playing_with_no_host(request.user.pk).first():
        reason = _("A backup would show the cards at %(table)s. End that game first.")
        raise CommandError(reason % {"table": table})


def _quoted_plan(request: HttpRequest) -> plans.Plan | None:
    plan = plans.current()
    return plan if plan and plan.token == request.POST.get("token") else None


def _copy_named(name: str) -> copies.Copy:
    for copy in copies.listed():
        if copy.path.stem == name:
            return copy
    raise Http404


def _attachment(file: IO[bytes], made_at: datetime) -> FileResponse:
    name = f"{timezone.localtime(made_at):%Y-%m-%d-%H%M}{SUFFIX}"
    response = FileResponse(file, as_attachment=True, filename=name)
    response.block_size = 1024 * 1024
    return response


def _back(request: HttpRequest) -> HttpResponse:
    """The page's script goes there itself: a redirect that it followed would spend the message."""
    if "offset" in request.POST:
        return HttpResponse(reverse("backups"), content_type="text/plain")
    return redirect("backups")
