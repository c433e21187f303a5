"""Phones that answer a real server's surveys over HTTP, by what their pages show."""

import re


def tap_on(page, random):
    """The fields of a tap on an unchosen tile, "yes" if there is one. None if nothing is asked."""
    form = re.search(r'<form id="survey-(\w+)".*?</form>', page, re.DOTALL)
    tiles = (
        re.findall(r'name="position" value="(\d+)"([^>]*aria-pressed="false")', form[0])
        if form
        else []
    )
    if not tiles:
        return None
    position, _ = random.choice([tile for tile in tiles if '"yes"' in tile[1]] or tiles)
    deals = re.search(r'name="deals" value="(\d+)"', form[0])[1]
    return {"deals": deals, "token": form[1], "position": position}
