"""A session bus of the test's own, with stand-ins for the services that keep a computer awake."""

import subprocess
import threading
from contextlib import suppress
from itertools import count

from jeepney import HeaderFields, MessageType, new_error, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.support.programs import DBUS

#: It names no folder of services, so the bus can start none of this machine's.
CONFIG = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""


class Bus:
    """A service hands out a cookie for each `Inhibit`, which is `held` until it is given back."""

    def __init__(self, folder):
        (folder / "bus.conf").write_text(CONFIG)
        command = [DBUS.require(), f"--config-file={folder / 'bus.conf'}", "--print-address"]
        self._daemon = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.address = self._daemon.stdout.readline().strip()
        self.held, self.calls = set(), []

    def offer(self, service, answers=True):
        connection = open_dbus_connection(self.address)
        connection.send_and_get_reply(message_bus.RequestName(service))
        threading.Thread(target=self._serve, args=[connection, answers], daemon=True).start()

    def close(self):
        with self._daemon:
            self._daemon.terminate()

    def _serve(self, connection, answers):
        with connection, suppress(ConnectionError):
            for cookie in count(1):
                call = connection.receive()
                if call.header.message_type != MessageType.method_call:
                    continue
                if (name := call.header.fields[HeaderFields.member].lower()) == "inhibit":
                    self.held.add(cookie)
                    reply = new_method_return(call, "u", (cookie,))
                elif name == "uninhibit":
                    self.held.discard(call.body[0])
                    reply = new_method_return(call)
                else:
                    reply = new_error(call, "org.freedesktop.DBus.Error.UnknownMethod")
                self.calls.append(name)
                if answers:
                    connection.send(reply)
