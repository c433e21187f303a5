"""Importing a file, through a preview, and exporting one."""

import secrets
from collections.abc import Iterable

from django.contrib import messages
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.auth.decorators import permission_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _, ngettext

from lougawou_common.spreadsheets import CONTENT_TYPES
from lougawou_common.uploads import MAX_FILE_BYTES, takes_a_file
from quiz import revisions
from quiz.admin.forms import ConfirmationForm, UploadForm
from quiz.admin.pages import render_page
from quiz.exporting import export
from quiz.importing import Change, Plan, plan_import
from quiz.models import CHOSEN, PendingImport, Question, readable, values_of
from quiz.spreadsheets.sheets import FileRefused, check_size, too_large

ROWS_SHOWN = 200


def download(questions: Iterable[Question], extension: str) -> HttpResponse:
    return HttpResponse(
        export(questions, extension),
        content_type=CONTENT_TYPES[extension],
        headers={"Content-Disposition": f'attachment; filename="questions.{extension}"'},
    )


@permission_required("quiz.view_question", raise_exception=True)
def export_all(request: HttpRequest, extension: str) -> HttpResponse:
    return download(Question.objects.all(), extension)


@permission_required("quiz.view_question", raise_exception=True)
def empty_sheet(request: HttpRequest) -> HttpResponse:
    return download([], "xlsx")


@takes_a_file
@permission_required(["quiz.add_question", "quiz.change_question"], raise_exception=True)
def import_file(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _upload_page(request)
    confirmation = ConfirmationForm(request.POST)
    try:
        if confirmation.is_valid():
            return _confirm(request, **confirmation.cleaned_data)
        return _upload(request)
    except FileRefused as refusal:
        return _upload_page(request, refusal.problems)


def _upload(request: HttpRequest) -> HttpResponse:
    upload = UploadForm(files=request.FILES)
    if not upload.is_valid():
        raise FileRefused(_("Choose a file."))
    file = upload.cleaned_data["file"]
    check_size(file.size)
    content = file.read()
    plan = plan_import(content, file.name)
    pending, _created = PendingImport.objects.update_or_create(
        editor_id=request.user.pk,
        defaults={"token": secrets.token_hex(16), "name": file.name, "content": content},
    )
    return _preview_page(request, pending, plan)


def _confirm(request: HttpRequest, token: str, digest: str, undo_newer: bool) -> HttpResponse:
    pending = PendingImport.objects.filter(editor_id=request.user.pk).first()
    if pending and pending.token == token:
        # Planning is outside the transaction: on SQLite, every game waits for that to end.
        plan = plan_import(bytes(pending.content))
        if plan.digest() != digest:
            messages.warning(
                request, _("Questions have changed since the preview. Check it again.")
            )
            return _preview_page(request, pending, plan)
        left_out = 0
        if not undo_newer:
            left_out, plan = len(plan.undoing), plan.keeping_newer_work()
        with transaction.atomic():
            # Of two clicks, only one deletes the row.
            if PendingImport.objects.filter(pk=pending.pk, token=pending.token).delete()[0]:
                plan.apply()
                _log(request, plan, pending.name)
                _tell(request, plan, left_out)
                return redirect("admin:quiz_question_changelist")
    messages.warning(request, _("That file was already imported, or you have sent another since."))
    return redirect("admin:quiz_question_changelist")


def _tell(request: HttpRequest, plan: Plan, left_out: int) -> None:
    messages.success(request, _("The file is imported. %(summary)s") % {"summary": plan.summary()})
    if left_out:
        news = ngettext(
            "%(count)d row was left out, to keep newer work.",
            "%(count)d rows were left out, to keep newer work.",
            left_out,
        )
        messages.info(request, news % {"count": left_out})


def _log(request: HttpRequest, plan: Plan, name: str) -> None:
    assert request.user.pk
    note = _("Imported from %(file)s.") % {"file": name}
    for flag, changes in ((ADDITION, plan.new), (CHANGE, plan.changed)):
        questions = [change.question for change in changes]
        LogEntry.objects.log_actions(request.user.pk, questions, flag, note)


def _upload_page(request: HttpRequest, problems: tuple[str, ...] = ()) -> HttpResponse:
    context = {
        "title": _("Import questions"),
        "problems": problems[:ROWS_SHOWN],
        "not_shown": len(problems[ROWS_SHOWN:]),
        "values": {column: values_of(column) for column in CHOSEN},
        "max_bytes": MAX_FILE_BYTES,
        "too_large": too_large(),
    }
    return render_page(request, "import.html", context)


def _cells(change: Change) -> list[dict[str, object]]:
    return [
        {
            "label": Question.label_of(column),
            "old": readable(column, old),
            "new": readable(column, new),
            "undoes": change.undoes(column),
            "written_at": revisions.written_at(change.past, column, old),
        }
        for column, old, new in change.differences()
    ]


def _preview_page(request: HttpRequest, pending: PendingImport, plan: Plan) -> HttpResponse:
    safe = plan.keeping_newer_work()
    parts = (plan.undoing, safe.changed, safe.new)
    context = {
        "title": _("Preview of %(file)s") % {"file": pending.name},
        "token": pending.token,
        "plan": plan,
        "undoing": [(change, _cells(change)) for change in plan.undoing[:ROWS_SHOWN]],
        "undoing_count": len(plan.undoing),
        "changed": [(change, _cells(change)) for change in safe.changed[:ROWS_SHOWN]],
        "new": safe.new[:ROWS_SHOWN],
        "not_shown": sum(len(part[ROWS_SHOWN:]) for part in parts),
    }
    return render_page(request, "import_preview.html", context)
