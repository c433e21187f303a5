"""A console that was lent to a device does not outlive the account's own access."""

from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from games.tables.devices import device_of
from lougawou_common.accounts import access_ended

# The services are imported late, or every command would load the engine.


@receiver(access_ended)
def _end_every_loan(user: User, **signal: Any) -> None:
    from . import handover

    handover.end_loans(user)


@receiver(user_logged_out)
def _end_this_devices_loans(request: HttpRequest, user: User | None, **signal: Any) -> None:
    from . import handover

    if user:
        handover.end_loans(user, only=device_of(request.COOKIES))
