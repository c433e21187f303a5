"""A TCP balancer on loopback, with no sticky sessions, whose connections can die in silence."""

import socket
import threading
from contextlib import contextmanager, suppress
from itertools import cycle

from tests.support.server import HOSTNAME
from tests.support.traffic import traffic

HANDSHAKE = b"GET /ws/"


class Balancer:
    """Stands in for a server in a `Party`."""

    def __init__(self, *workers):
        self._listener = socket.create_server(("127.0.0.1", 0))
        orders = [workers[first:] + workers[:first] for first in range(len(workers))]
        # With one turn for both, pages that each open as many connections would all share a worker.
        self._socket_turns, self._other_turns = cycle(orders), cycle(orders)
        self._era = self._network = 0
        #: What becomes of a new WebSocket: it is "carried", "refused" or "ignored".
        self.new_sockets = "carried"
        self._down, self._socket_ends = False, []
        self.origin = f"http://{HOSTNAME}:{self._listener.getsockname()[1]}"
        self.owner_link = workers[0].owner_link.replace(workers[0].origin, self.origin)
        #: The worker of each WebSocket that has been opened.
        self.sockets = []
        threading.Thread(target=self._accept, daemon=True).start()

    def silence_sockets(self):
        """The WebSockets that are open now carry nothing more, and are not closed."""
        self._era += 1

    def cut_sockets(self):
        """The WebSockets that are open now are closed."""
        while self._socket_ends:
            with suppress(OSError):
                self._socket_ends.pop().shutdown(socket.SHUT_RDWR)

    @contextmanager
    def outage(self):
        """No connection that is open before it ends ever carries anything again, or is closed."""
        self._down = True
        yield
        self._network += 1
        self._down = False

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        network = self._network
        with client, suppress(OSError):
            is_socket = client.recv(len(HANDSHAKE), socket.MSG_PEEK) == HANDSHAKE
            for worker in next(self._socket_turns if is_socket else self._other_turns):
                try:
                    upstream = socket.create_connection(("127.0.0.1", worker.port))
                except ConnectionRefusedError:
                    continue
                with upstream:
                    self._carry(client, upstream, worker, network)
                return

    def _carry(self, client, upstream, worker, network):
        era = None
        for data, receiver in traffic(client, upstream):
            if data.startswith(HANDSHAKE):
                if self.new_sockets == "refused":
                    return
                era = self._era if self.new_sockets == "carried" else "never"
                self.sockets.append(worker)
                self._socket_ends.append(client)
            if era in (None, self._era) and network == self._network and not self._down:
                receiver.sendall(data)
