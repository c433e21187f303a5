"""A SOCKS 5 proxy (RFC 1928) that knows one name, the test servers', and leads nowhere else."""

import socket
import struct
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from tests.support.server import HOSTNAME
from tests.support.traffic import traffic

NO_PASSWORD = b"\x05\x00"
#: A request to connect, up to its port.
KNOWN = b"\x05\x01\x00\x03" + bytes([len(HOSTNAME)]) + HOSTNAME.encode()
CONNECTED, FORBIDDEN, REFUSED = (struct.pack("!BBxB6x", 5, code, 1) for code in (0, 2, 5))


class _Tunnel(BaseRequestHandler):
    def handle(self):
        client = self.request
        with suppress(OSError), socket.socket() as upstream:
            # The client waits for an answer to each of its two short messages.
            client.recv(512)
            client.sendall(NO_PASSWORD)
            request = client.recv(512)
            if request[:-2] != KNOWN:
                client.sendall(FORBIDDEN)
            elif upstream.connect_ex(("127.0.0.1", int.from_bytes(request[-2:], "big"))):
                client.sendall(REFUSED)
            else:
                client.sendall(CONNECTED)
                for data, receiver in traffic(client, upstream):
                    receiver.sendall(data)


class _Proxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = socket.SOMAXCONN


@contextmanager
def socks_proxy():
    """Gives its address."""
    with _Proxy(("127.0.0.1", 0), _Tunnel) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"socks5://127.0.0.1:{proxy.server_address[1]}"
        finally:
            proxy.shutdown()
