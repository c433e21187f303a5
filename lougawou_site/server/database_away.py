"""The page that a visitor gets while the database is away or its disk is full."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from lougawou_common.outage import DISK_FULL, report
from lougawou_common.storage import disk

RETRY_SECONDS = 3


class DatabaseAwayMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        status = report(error)
        if status is None:
            return None
        # The page does not get the request, whose user would have to be read from the database.
        if status == DISK_FULL:
            page = render_to_string("507.html", {"reason": disk.for_the_screen()})
            return HttpResponse(page, status=status)
        response = HttpResponse(render_to_string("503.html"), status=status)
        response["Retry-After"] = RETRY_SECONDS
        if request.method == "GET":
            response["Refresh"] = RETRY_SECONDS
        return response
