import os
from contextlib import ExitStack, closing
from http.client import HTTPConnection

from lougawou_site.server.listening import allow_many_sockets
from tests.support.remote import hear, open_table, watch
from tests.support.server import CHECKOUT
from tests.support.visitor import Visitor

AS_ON_WINDOWS = {
    "PYTHONPATH": os.pathsep.join([str(CHECKOUT / "tests/support/select_only"), str(CHECKOUT)])
}


def status(connection):
    connection.request("GET", "/healthz")
    with connection.getresponse() as response:
        response.read()
        return response.status


def test_more_connections_than_select_takes_are_all_served(make_server):
    allow_many_sockets()
    server = make_server(AS_ON_WINDOWS)
    host = Visitor(server.loopback).claim_owner(server)
    console, link = open_table(host)
    with ExitStack() as stack:
        kept = [HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in range(700)]
        assert {status(stack.enter_context(closing(each))) for each in kept} == {200}
        with watch(server, link) as screen:
            host.post(f"{console}people/add", names="Philomène")
            hear(screen, "Philomène")
        assert [status(kept[0]), status(kept[-1])] == [200, 200]
    assert server.stop() == 0
