"""Keeps from the database what Django's admin would pass on to it unchecked."""

from typing import Any

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.views.main import SEARCH_VAR
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

#: As templates/admin/search_form.html. Each word is a condition, and SQLite takes only so many.
LONGEST_SEARCH = 200
#: Any number with more digits may be too large for a database's integers.
MOST_DIGITS = 18


def _is_an_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS


class AdminQueriesMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> None:
        if not (request.resolver_match and request.resolver_match.namespace == "admin"):
            return
        query = request.GET.copy()
        for name, values in request.GET.lists():
            longest = LONGEST_SEARCH if name == SEARCH_VAR else None
            # PostgreSQL refuses a NUL, and no stored text holds its stand-in.
            query.setlist(name, [each.replace("\0", "\ufffd")[:longest] for each in values])
        request.GET = query  # type: ignore[assignment]
        if ACTION_CHECKBOX_NAME in request.POST:
            form = request.POST.copy()
            ids = filter(_is_an_id, form.getlist(ACTION_CHECKBOX_NAME))
            form.setlist(ACTION_CHECKBOX_NAME, list(ids))
            request.POST = form  # type: ignore[assignment]
