"""Refuses a body that is larger than its view takes."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from lougawou_common.uploads import MAX_BODY_BYTES


class BodyLimitMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> HttpResponse | None:
        size = int(request.META.get("CONTENT_LENGTH") or 0)
        if size <= MAX_BODY_BYTES or getattr(view, "takes_a_file", False):
            return None
        reason = _("That is too much to send at once: the limit is %(limit)d kB.")
        text = reason % {"limit": MAX_BODY_BYTES // 1024}
        return HttpResponse(text, status=413, content_type="text/plain; charset=utf-8")
