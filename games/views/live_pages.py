"""A page that follows its table as it changes."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.gzip import gzip_page

from games.screens.regions import Regions
from games.tables.devices import ensure_device, tag_of, with_device_cookie
from lougawou_common.clock import clock


@gzip_page
def live_page(
    request: HttpRequest, template: str, path: str, regions: Regions, **context: Any
) -> HttpResponse:
    context |= {
        "path": path,
        "regions": {key: mark_safe(html) for key, html in regions.items()},
        "now": clock.milliseconds(),
        "tag": tag_of(ensure_device(request)),
    }
    return with_device_cookie(request, render(request, f"games/{template}.html", context))
