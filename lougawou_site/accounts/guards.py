"""The access check of the owner's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from lougawou_common.accounts import is_owner

View = Callable[..., Any]


def for_the_owner(view: View) -> View:
    """Sends a visitor to sign in, and refuses any account but an owner's."""

    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> Any:
        if not is_owner(request.user):
            raise PermissionDenied
        return view(request, **route)

    return login_required(checked)
