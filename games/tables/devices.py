"""A device is known by a secret cookie. Only the cookie's hash is stored."""

import hashlib
import secrets
from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse

from games.models import SeatRequest

COOKIE = "lougawou_device"
COOKIE_AGE = 400 * 24 * 60 * 60
SECRET_BYTES = 32


def digest(secret: str) -> str:
    """What is stored in place of a secret."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def device_of(cookies: Mapping[str, str]) -> str:
    """Empty for a browser that has no cookie yet."""
    secret = cookies.get(COOKIE, "")
    return digest(secret) if len(secret) >= SECRET_BYTES else ""


def ensure_device(request: HttpRequest) -> str:
    """This browser's device. A new one lasts only if the answer goes `with_device_cookie`."""
    if not device_of(request.COOKIES):
        request.COOKIES[COOKIE] = secrets.token_urlsafe(SECRET_BYTES)
    return device_of(request.COOKIES)


def with_device_cookie(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Set it on each page with a form, so that a post sent twice is one device's."""
    ensure_device(request)
    secret = request.COOKIES[COOKIE]
    response.set_cookie(
        COOKIE, secret, COOKIE_AGE, httponly=True, samesite="Lax", secure=request.is_secure()
    )
    return response


def request_word(request: SeatRequest) -> str:
    """Shown on the phone that asks and on the console, so that the host approves the right one."""
    return f"{(int(request.device, 16) + request.person_id) % 10_000:04}"


def tag_of(device: str) -> str:
    """By this a page can tell that it is the one meant, and no other page learns who is."""
    return digest(f"tag/{device}")[:12] if device else ""
