from contextlib import closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed

from tests.quiz.samples import PELEE, as_csv, table
from tests.support.browser import claim_owner
from tests.support.remote import open_table, watch
from tests.support.visitor import Visitor

IMPORT = "/admin/quiz/question/import/"
KB, MB = 1024, 1024 * 1024


def answer_to_unfinished(server, path, headers, start=b""):
    """The answer to a post of which only the `start` is sent."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.putrequest("POST", path)
        for header in headers.items():
            connection.putheader(*header)
        connection.endheaders(start)
        response = connection.getresponse()
        return response.status, response.read().decode()


def test_a_body_past_the_outer_cap_is_refused_before_it_has_arrived(server):
    limits = "the limit is 10 MB for a file of questions, and 256 kB for anything else."
    refusal = 413, f"That is too much to send at once: {limits}"
    assert answer_to_unfinished(server, IMPORT, {"Content-Length": 11 * MB}) == refusal
    chunks = (b"400\r\n" + b"x" * KB + b"\r\n") * 11 * KB
    assert answer_to_unfinished(server, "/", {"Transfer-Encoding": "chunked"}, chunks) == refusal
    in_french = {"Content-Length": 11 * MB, "Accept-Language": "fr"}
    assert "10\u00a0Mo" in answer_to_unfinished(server, "/", in_french)[1]
    whole = Visitor(server.loopback).post("/accounts/login/", username="x" * 20 * MB)
    assert (whole.status, whole.text) == refusal


def test_any_post_but_the_import_is_held_to_256_kb(server):
    refusal = 413, "That is too much to send at once: the limit is 256 kB."
    visitor = Visitor(server.loopback)
    assert visitor.post("/accounts/login/", username="x" * 255 * KB).status == 200
    larger = visitor.post("/accounts/login/", username="x" * 256 * KB)
    assert (larger.status, larger.text) == refusal
    chunks = (b"400\r\n" + b"x" * KB + b"\r\n") * 257 + b"0\r\n\r\n"
    assert answer_to_unfinished(server, "/", {"Transfer-Encoding": "chunked"}, chunks) == refusal


def test_an_editor_may_send_ten_megabytes(server, devices):
    page = devices.laptop()
    claim_owner(page, server)
    page.goto(server.origin + IMPORT)
    content = as_csv(table(PELEE))
    padding = (b" " * (KB - 1) + b"\n") * 10 * KB
    file = {"name": "big.csv", "mimeType": "text/csv", "buffer": (content + padding)[: 10 * MB]}
    page.set_input_files("#file", file)
    page.get_by_role("button", name="Preview").click()
    page.get_by_text("New: 1.").wait_for()


def test_a_large_frame_closes_the_socket_with_its_reason(server):
    _, link = open_table(Visitor(server.loopback).claim_owner(server))
    with watch(server, link) as socket:
        socket.send("x" * (4 * KB + 1))
        with pytest.raises(ConnectionClosed, match=r"received 1009 .*4096"):
            list(socket)


def test_no_socket_is_compressed(server):
    """The autobahn that some Macs get would let a compressed frame swell past its limit."""
    _, link = open_table(Visitor(server.loopback).claim_owner(server))
    with watch(server, link) as socket:
        assert "permessage-deflate" in socket.request.headers["Sec-WebSocket-Extensions"]
        assert "Sec-WebSocket-Extensions" not in socket.response.headers
