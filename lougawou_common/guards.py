"""Views that only some accounts may open."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from lougawou_common.accounts import is_owner

View = Callable[..., Any]


def only_for(is_allowed: Callable[[Any], bool], view: View) -> View:
    """Sends a visitor to sign in, and refuses an account that is not allowed."""

    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> Any:
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        if not is_allowed(request.user):
            raise PermissionDenied
        return view(request, **route)

    return checked


for_the_owner = partial(only_for, is_owner)
