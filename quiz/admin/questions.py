"""The list of questions and the page of each."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import NullIf
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, re_path
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import get_language, gettext, gettext_lazy as _

from quiz import revisions
from quiz.admin import actions, filters, transfer
from quiz.admin.editors import editors
from quiz.admin.forms import QuestionForm
from quiz.models import Question
from quiz.spreadsheets.columns import COLUMNS
from quiz.texts import LANGUAGES, LIMITS, tidy

if TYPE_CHECKING:
    _ModelAdmin = admin.ModelAdmin[Question]
else:
    _ModelAdmin = admin.ModelAdmin


def _is_saved(request: HttpRequest) -> bool:
    """Whether the bank has the very question that is posted, as after a double click on Save."""
    cells = {column: tidy(request.POST.get(column, "")) for column in COLUMNS}
    if not cells["key"]:
        del cells["key"]
    return "\0" not in "".join(cells.values()) and Question.objects.filter(**cells).exists()


class QuestionAdmin(_ModelAdmin):
    form = QuestionForm
    list_display = ["text", "theme", "difficulty", "state", "languages", "answered_right"]
    list_filter = ["status", "theme", "difficulty", filters.LanguageFilter]
    search_fields = filters.SEARCHED
    actions = [actions.publish, actions.retire, actions.export_xlsx, actions.export_csv]

    class Media:
        css = {"all": ["quiz/admin.css"]}
        js = ["quiz/admin.js"]

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("import/", guarded(transfer.import_file), name="quiz_question_import"),
            path("empty.xlsx", guarded(transfer.empty_sheet), name="quiz_question_empty"),
            re_path(
                r"^export\.(?P<extension>csv|xlsx)$",
                guarded(transfer.export_all),
                name="quiz_question_export",
            ),
            path("editors/", guarded(editors), name="quiz_question_editors"),
            *super().get_urls(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # Django's own title is so long in French that it runs under the buttons.
        title = {"title": capfirst(_("questions"))}
        return super().changelist_view(request, title | (extra_context or {}))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Question], search_term: str
    ) -> tuple[QuerySet[Question], bool]:
        return filters.search(queryset, search_term), False

    def get_fieldsets(self, request: HttpRequest, obj: Question | None = None) -> Any:
        about = ["theme", "difficulty", "status", "source", "key"]
        return [
            (None, {"fields": [*about, "answered_right"] if obj else about}),
            *(
                (name, {"fields": [f"{part}_{language}" for part in LIMITS], "classes": [language]})
                for language, name in LANGUAGES.items()
            ),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Question | None = None) -> list[str]:
        return ["key", "answered_right"] if obj else []

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        question = context["adminform"].form.instance
        texts = question.texts()
        context["phones"] = {language: texts.get(language, {}) for language in LANGUAGES}
        context["theme"] = question.get_theme_display()
        if question.pk and request.method == "GET":
            context["obstacles"] = actions.labelled_obstacles(question)
        return super().render_change_form(request, context, *args, **kwargs)

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, object_id, *args, **kwargs)
        with transaction.atomic():
            revisions.lock_bank()
            if object_id is None and self.has_add_permission(request) and _is_saved(request):
                messages.info(request, gettext("That question is already saved."))
                return redirect("admin:quiz_question_changelist")
            return super().changeform_view(request, object_id, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Question, form: Any, change: bool) -> None:
        if not change:
            obj.save()
            return
        if form.has_changed():
            revisions.keep_former_states(Question.objects.filter(pk=obj.pk))
        # The totals are left out, since a game may be adding to them at this moment.
        obj.save(update_fields=COLUMNS)
        if form.kept:
            news = gettext("Someone else had changed it meanwhile. Their work is kept: %(parts)s.")
            messages.info(request, news % {"parts": ", ".join(map(Question.label_of, form.kept))})

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        # Django stores capitalised labels, for which its history page finds no translation.
        if add or not form.has_changed():
            return super().construct_change_message(request, form, formsets, add)
        return actions.changed(form.changed_data)

    def delete_model(self, request: HttpRequest, obj: Question) -> None:
        self.delete_queryset(request, Question.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Question]) -> None:
        revisions.lock_bank()
        revisions.keep_former_states(queryset.all())
        queryset.delete()

    @admin.display(description=_("question"), ordering="key")
    def text(self, question: Question) -> str:
        in_own_language = getattr(question, f"question_{get_language()[:2]}", "")
        return format_html(
            '{} <span class="quiz-key">{}</span>', in_own_language or question, question.key
        )

    @admin.display(description=_("status"), ordering="status")
    def state(self, question: Question) -> str:
        return format_html(
            '<span class="quiz-status {}">{}</span>', question.status, question.get_status_display()
        )

    @admin.display(description=_("languages"))
    def languages(self, question: Question) -> str:
        return " ".join(question.texts()).upper()

    @admin.display(
        description=_("answered right"),
        ordering=(F("right_answers") * 1000 / NullIf("answers", 0)).asc(nulls_last=True),
    )
    def answered_right(self, question: Question) -> str:
        if not question.answers:
            return gettext("No answers yet")
        return gettext("%(percent)d%% (%(right)d of %(answers)d)") % {
            "percent": round(100 * question.right_answers / question.answers),
            "right": question.right_answers,
            "answers": question.answers,
        }
