"""Deleting a selection of any size."""

import hashlib
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin import actions
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

NAMES_SHOWN = 100


@admin.action(
    permissions=["delete"],
    description=actions.delete_selected.short_description,  # type: ignore[attr-defined]
)
def delete_selected(
    model_admin: Any, request: HttpRequest, selection: QuerySet[Model]
) -> TemplateResponse | None:
    """Django's own confirmation posts a field for each row, and so fails from a thousand rows.

    This one posts "all of the list" again, with a digest by which to notice that it has changed.
    """
    ids = sorted(selection.values_list("pk", flat=True))
    digest = hashlib.sha256(repr(ids).encode()).hexdigest()
    if request.POST.get("selection", digest) != digest:
        messages.warning(request, _("The list has changed meanwhile, so nothing was deleted."))
        return None
    page = actions.delete_selected(model_admin, request, selection)
    if page and page.context_data:
        whole_list = request.POST.get("select_across") == "1"
        [names] = page.context_data["deletable_objects"]
        page.context_data |= {
            "whole_list": whole_list,
            "selection": digest,
            "ids": ids[:1] if whole_list else ids,
            "names": names[:NAMES_SHOWN],
            "abridged": len(names) > NAMES_SHOWN,
        }
    return page
