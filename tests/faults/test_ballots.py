"""Fifty ballots at one instant, on one server and on two."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

from tests.support.remote import join, open_table
from tests.support.remote_ballots import tap_on
from tests.support.visitor import Visitor

PLAYERS = 50


def at_once(taps):
    start = Barrier(len(taps))

    def send(tap):
        start.wait()
        return tap()

    with ThreadPoolExecutor(len(taps)) as threads:
        return list(threads.map(send, taps))


def test_fifty_never_refuse_each_other_and_a_bad_one_spoils_none(server):
    fifty_at_once([server])


def test_nor_do_they_on_two_workers(workers):
    fifty_at_once(workers)


def fifty_at_once(servers):
    host = Visitor(servers[0].loopback).claim_owner(servers[0])
    console, link = open_table(host)
    host.post(console + "option", key="no_host", value=1)
    origins = [servers[n % len(servers)].loopback for n in range(PLAYERS)]
    phones = [join(origin, link, f"Player {n}") for n, origin in enumerate(origins)]
    host.post(console + "deal", deals=0)
    for phone in phones:
        phone.post(link + "see", deals=1)
    fields, french = tap_on(phones[0].get(link).text, Random(0)), {"Accept-Language": "fr"}

    # The last stays silent, so that the question is still open when it is counted.
    good = [lambda phone=phone: phone.post(link + "reply", **fields) for phone in phones[:-1]]
    stale = fields | {"token": "stale"}
    bad = [
        lambda h=headers: phones[-1].post(link + "reply", h, **stale) for headers in ({}, french)
    ]
    *answers, in_english, in_french = at_once(good + bad)

    assert [answer.status for answer in answers] == [204] * (PLAYERS - 1)
    assert (in_english.text[:8], in_french.text[:9]) == ("Too late", "Trop tard")
    for server in servers:
        screen = Visitor(server.loopback).get(link.replace("/t/", "/screen/")).text
        assert screen.count('<li class="done">') == PLAYERS - 1
