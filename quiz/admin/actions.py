"""What an editor can do to a selection of questions."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext_lazy as _, ngettext

from quiz import revisions
from quiz.admin import filters
from quiz.admin.transfer import download
from quiz.models import Question, Status

REFUSALS_SHOWN = 20


@admin.action(description=_("Publish selected questions"), permissions=["change"])
def publish(model_admin: Any, request: HttpRequest, selection: QuerySet[Question]) -> None:
    with transaction.atomic():
        revisions.lock_bank()
        questions = list(selection)
        refused = [question for question in questions if question.obstacles()]
        ready = [question for question in questions if not question.obstacles()]
        _set_status(request, ready, Status.PUBLISHED)
    if count := len(ready):
        news = ngettext(
            "%(count)d question is published.", "%(count)d questions are published.", count
        )
        messages.success(request, news % {"count": count})
    for question in refused[:REFUSALS_SHOWN]:
        context = {"question": question, "obstacles": labelled_obstacles(question)}
        messages.warning(request, render_to_string("admin/quiz/question/refusal.html", context))
    if count := len(refused[REFUSALS_SHOWN:]):
        news = ngettext(
            "%(count)d more question could not be published.",
            "%(count)d more questions could not be published.",
            count,
        )
        messages.warning(request, news % {"count": count})


@admin.action(description=_("Retire selected questions"), permissions=["change"])
def retire(model_admin: Any, request: HttpRequest, selection: QuerySet[Question]) -> None:
    with transaction.atomic():
        revisions.lock_bank()
        questions = list(selection)
        _set_status(request, questions, Status.RETIRED)
    count = len(questions)
    news = ngettext("%(count)d question is retired.", "%(count)d questions are retired.", count)
    messages.success(request, news % {"count": count})


@admin.action(description=_("Export selected questions as XLSX"), permissions=["view"])
def export_xlsx(
    model_admin: Any, request: HttpRequest, selection: QuerySet[Question]
) -> HttpResponse:
    return download(selection, "xlsx")


@admin.action(description=_("Export selected questions as CSV"), permissions=["view"])
def export_csv(
    model_admin: Any, request: HttpRequest, selection: QuerySet[Question]
) -> HttpResponse:
    return download(selection, "csv")


def labelled_obstacles(question: Question) -> list[tuple[str, str]]:
    return [(Question.label_of(name), reason) for name, reason in question.obstacles().items()]


def changed(columns: list[str]) -> list[dict[str, Any]]:
    """A message for a question's history, which the admin translates as it shows it."""
    with translation.override(None):
        names = [str(getattr(Question._meta.get_field(c), "verbose_name", c)) for c in columns]
    return [{"changed": {"fields": list(dict.fromkeys(names))}}]


def _set_status(request: HttpRequest, questions: list[Question], status: Status) -> None:
    changing = [question for question in questions if question.status != status]
    revisions.keep_former_states(changing)
    filters.among(Question.objects.all(), [each.pk for each in changing]).update(status=status)
    assert request.user.pk
    LogEntry.objects.log_actions(request.user.pk, changing, CHANGE, changed(["status"]))
