"""A plain form that reaches the server twice does one thing, and ends where it would have."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.models import Game, Table
from tests.support.evening import Evening


def opening(host, path):
    page = host.page("/host/")
    return re.search(rf'action="{path}">.*?name="opening" value="(.*?)"', page, re.DOTALL)[1]


@pytest.mark.parametrize("path", ["/host/tables/", "/host/rehearsal/"])
def test_one_form_opens_one_table(stage, path):
    host = stage.host()
    token = opening(host, path)
    first, second = (host.post(path, opening=token).url for _ in range(2))
    assert first == second == f"/host/tables/{Table.objects.get().pk}/"
    assert host.post(path, opening=opening(host, path)).url != first


def test_one_form_sent_at_the_same_instant_opens_one_table(stage):
    tabs = [stage.host().client for _ in range(4)]

    def send(tab):
        try:
            return tab.post("/host/tables/", {"opening": "the same"}).url
        finally:
            connection.close()

    with ThreadPoolExecutor(len(tabs)) as together:
        assert len(set(together.map(send, tabs))) == Table.objects.count() == 1


def test_deleting_twice_ends_on_the_dashboard(stage):
    evening = Evening(stage, 3)
    evening.deal("lougawou resident resident")
    evening.enter("abandon")
    for page in (f"/games/{Game.objects.get().pk}/", evening.console):
        ends = [evening.host.post(page + "delete", part="keeping").url for _ in range(2)]
        assert ends == ["/host/"] * 2
    assert not Table.objects.exists()
