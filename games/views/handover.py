"""Moving the console from one device to another."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.models import Table
from games.services import handover
from games.tables import access
from games.tables.access import ConsoleAccess
from games.tables.devices import device_of, with_device_cookie
from games.tables.refusals import Refusal

from .guards import command, for_hosts, known_device, require_console


@command
def offer(request: HttpRequest, table_id: int) -> HttpResponse:
    require_console(request, table_id)
    address = Table.objects.get(pk=table_id).network.address
    if not address:
        raise Refusal(_("No other device can reach this server."))
    link = address + reverse("handover", args=[table_id, handover.offer(table_id)])
    return render(request, "games/console/handover.html", {"link": link})


@require_http_methods(["GET", "POST"])
def accept(request: HttpRequest, table_id: int, token: str) -> HttpResponse:
    """Asks, then moves the console on a post, since a camera's preview may fetch the link."""
    refusal = ""
    if request.method == "POST":
        try:
            handover.accept(table_id, token, known_device(request))
            return redirect("console", table_id)
        except Refusal as error:
            refusal = str(error)
        except Table.DoesNotExist as error:
            raise Http404 from error
    return with_device_cookie(
        request, render(request, "games/console/accept.html", {"refusal": refusal})
    )


@require_POST
@for_hosts
def take_back(request: HttpRequest, table_id: int) -> HttpResponse:
    if access.console_access(table_id, request.user, "") == ConsoleAccess.NONE:
        raise Http404
    handover.take_back(table_id, device_of(request.COOKIES))
    return redirect("console", table_id)
