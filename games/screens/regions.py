"""Rendering a region once, however many screens show it."""

import zlib
from collections.abc import Hashable

from django.template.loader import render_to_string
from django.utils import translation

from .text_cache import TextCache

#: The HTML of each region of a page, by the id of the element that holds it.
Regions = dict[str, str]

#: Enough for what is on show at 200 tables of 12.
rendered = TextCache(most_characters=14_000_000)


def region(template: str, language: str, **views: Hashable) -> str:
    """The HTML of `templates/games/TEMPLATE.html` for these views.

    It starts with a checksum in a comment, by which a page leaves alone what it already has.
    """
    return _cached(template, language, views, checksum=True)


def checksum_of(region: str) -> str:
    """Empty for a region that shows nothing."""
    return region[len("<!--") : region.find("-->")]


def row(template: str, language: str, **views: Hashable) -> str:
    """A part of a region that changes less often than the whole, such as one player's row."""
    return _cached(template, language, views, checksum=False)


def _cached(template: str, language: str, views: dict[str, Hashable], *, checksum: bool) -> str:
    key = (template, language, checksum, *views, *views.values())
    html = rendered.get(key)
    if html is None:
        html = _render(template, language, views)
        if checksum:
            html = f"<!--{zlib.crc32(html.encode()):x}-->{html}"
        rendered.put(key, html)
    return html


def _render(template: str, language: str, views: dict[str, Hashable]) -> str:
    """The template gets these views and nothing else: no request, no model, no game."""
    with translation.override(language):
        page = render_to_string(f"games/{template}.html", views)
    return "\n".join(filter(None, map(str.strip, page.split("\n"))))
