"""Slows the guessing of passwords, without letting a guesser lock others out.

A room shares one address, so attempts count by address and name together. A browser that has
signed in under a name before has a count of its own, which nobody else can use up.
"""

import secrets
import unicodedata
from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from lougawou_common.clients import client_address
from lougawou_common.rates import Rate, too_many

FOR_A_NAME = Rate("sign-in", times=10, minutes=10)
FOR_AN_ADDRESS = Rate("sign-ins", times=300, minutes=10)

KNOWN_BROWSER = "lougawou_known"
COOKIE_AGE = 365 * 24 * 60 * 60

View = Callable[[HttpRequest], HttpResponseBase]


def limited(sign_in: View) -> View:
    """For a view that answers a good password with a redirect."""

    @wraps(sign_in)
    def view(request: HttpRequest) -> HttpResponseBase:
        if request.method in {"GET", "HEAD"}:
            return sign_in(request)
        # Django's form reads it this way. No name is this long, and normalising can be slow.
        name = unicodedata.normalize("NFKC", request.POST.get("username", "").strip()[:200])
        salt = name.encode(errors="replace").hex()
        browser = request.get_signed_cookie(KNOWN_BROWSER, "", salt, COOKIE_AGE)
        address = client_address(request)
        key = f"{browser or address} {name}"
        wait = FOR_A_NAME.wait(key)
        if not (wait or browser):
            wait = FOR_AN_ADDRESS.spend(address)
        # It counts before the check, or attempts sent together would all pass.
        if wait := wait or FOR_A_NAME.spend(key):
            return too_many(request, wait, _("There have been too many attempts to sign in."))
        response = sign_in(request)
        if response.status_code == 302:
            FOR_A_NAME.forget(key)
            response.set_signed_cookie(
                KNOWN_BROWSER,
                browser or secrets.token_hex(16),
                salt,
                max_age=COOKIE_AGE,
                httponly=True,
                samesite="Lax",
                secure=request.is_secure(),
            )
        return response

    return view
