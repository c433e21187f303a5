"""What a supervisor or a proxy asks to learn whether the server can work."""

from django.contrib.auth.models import User
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from lougawou_common.storage import disk


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """200 if a command could be saved now, and otherwise 503 with the cause."""
    if disk.is_full():
        return HttpResponse("disk full\n", content_type="text/plain", status=503)
    try:
        # A real table, since SQLite answers SELECT 1 without reading its file.
        User.objects.exists()
    except Error:
        return HttpResponse("database unavailable\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
