"""Evening after evening with the same people: short games, and reading the host's pages."""

import csv
import io
import re

from games.models import Regular
from games.tables.devices import request_word


def person(evening, name):
    return next(each for each in evening.loaded.people if each.name == name)


def names_at(evening):
    return [each.name for each in evening.loaded.people]


def regular_page(evening, name):
    return f"/host/regulars/{person(evening, name).regular_id}/"


def roster():
    return list(
        Regular.objects.filter(practice=False).order_by("pk").values_list("name", flat=True)
    )


def win(evening, *, clear=True):
    """The first player is the Lougawou, and leaves: the others win. Returns the game's page."""
    players = len(evening.loaded.next_game.players)
    wolf, other = ("lougawou", "resident")
    if evening.loaded.rules.key == "werewolves":
        wolf, other = ("werewolf", "villager")
    evening.deal(" ".join([wolf] + [other] * (players - 1)))
    evening.enter("leaving", seat=0)
    evening.finish()
    table = evening.loaded.table
    if clear:
        evening.do("lobby", deals=table.deals)
    return f"/games/{table.game_id}/"


def come_back(evening, phone, name):
    assert phone.post(evening.link, name=name).status_code == 302


def take_seat(evening, phone, name, **answer):
    """That phone asks for the seat, and the host approves."""
    wanted = person(evening, name).pk
    phone.post(evening.link + "seats", person=wanted)
    [request] = evening.loaded.seat_requests
    evening.do("people/request", person=wanted, word=request_word(request), approve=1, **answer)


def standings(host, **query):
    """Each row of the CSV file as (name, games, wins)."""
    text = host.get("/host/standings.csv", **query).content.decode("utf-8-sig")
    return [(row[1], int(row[2]), int(row[3])) for row in list(csv.reader(io.StringIO(text)))[1:]]


def games_on(phone):
    return re.findall(r'href="(/games/\d+/)"', phone.page("/games/"))


def figures(page):
    """Those of a regular's page, by their label."""
    found = re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", page)
    return {label: re.sub("<.*?>", "", value) for label, value in found}
