"""A page that follows its table over a socket."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.gzip import gzip_page

from games.devices import recognise, tag_of, welcome
from games.screens.regions import Regions
from lougawou_site.clock import clock


@gzip_page
def live_page(
    request: HttpRequest, template: str, socket: str, regions: Regions, **context: Any
) -> HttpResponse:
    context |= {
        "socket": socket,
        "regions": {key: mark_safe(html) for key, html in regions.items()},
        "now": round(clock.now() * 1000),
        "tag": tag_of(welcome(request)),
    }
    return recognise(request, render(request, f"games/{template}.html", context))
