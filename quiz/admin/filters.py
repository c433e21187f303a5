"""Narrowing the list of questions."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from quiz.models import Question
from quiz.texts import TEXT_FIELDS, unaccented

SEARCHED = ["key", "source", *TEXT_FIELDS]


def search(questions: QuerySet[Question], terms: str) -> QuerySet[Question]:
    """Those that hold every word, whatever its case and accents, which SQLite cannot ignore."""
    words = unaccented(terms.replace('"', " ")).split()
    if not words:
        return questions
    found = []
    for pk, *texts in questions.values_list("pk", *SEARCHED):
        text = unaccented(" ".join(texts))
        if all(word in text for word in words):
            found.append(pk)
    return among(questions, found)


def among(questions: QuerySet[Question], ids: list[int]) -> QuerySet[Question]:
    """Those with these ids, however many there are."""
    # The ids are written into the query, since SQLite takes only so many parameters.
    listed = ",".join(f"{each:d}" for each in ids)
    return questions.filter(pk__in=RawSQL(listed, [])) if ids else questions.none()


class LanguageFilter(admin.SimpleListFilter):
    title = _("languages")
    parameter_name = "languages"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("both", _("Both")), ("fr", _("French only")), ("en", _("English only"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Question]) -> QuerySet[Question]:
        match self.value():
            case "both":
                return queryset.exclude(question_fr="").exclude(question_en="")
            case "fr":
                return queryset.filter(question_en="")
            case "en":
                return queryset.filter(question_fr="")
        return queryset
