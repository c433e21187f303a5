"""Where `serve` listens: its --host and --port, checked."""

import errno
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Self

from django.core.management import CommandError
from django.utils.translation import gettext as _

# The most that macOS grants.
OPEN_FILES = 10_240
#: How many ports `first_free` tries.
PORTS_TRIED = 10


def allow_many_sockets() -> None:
    """macOS starts a program with room for 256 open files, and Linux for 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


@dataclass(frozen=True)
class Endpoint:
    """An address and a port. Its methods raise `CommandError` with a sentence for the terminal."""

    ip: IPv4Address | IPv6Address
    port: int

    @classmethod
    def parse(cls, host: str, port: str) -> Self:
        try:
            ip = ip_address("127.0.0.1" if host.lower() == "localhost" else host.strip("[]"))
        except ValueError:
            reason = _("--host must be an IP address of this machine, or localhost, not %(host)s.")
            raise CommandError(reason % {"host": repr(host)}) from None
        if not (port.isdecimal() and len(port) <= 5 and 1 <= int(port) <= 65535):
            reason = _("--port must be a number from 1 to 65535, not %(port)s.")
            raise CommandError(reason % {"port": repr(port)})
        return cls(ip, int(port))

    @property
    def own_url(self) -> str:
        """The server's address for a browser on the same machine."""
        if self.ip.is_unspecified:
            return f"http://localhost:{self.port}"
        host = f"[{self.ip}]" if self.ip.version == 6 else self.ip
        return f"http://{host}:{self.port}"

    @property
    def twisted_description(self) -> str:
        interface = str(self.ip).replace(":", r"\:")
        # Twisted's default backlog of 50 is less than one room's phones reconnecting at once.
        return f"tcp:port={self.port}:interface={interface}:backlog=1024"

    def check_free(self) -> None:
        family = socket.AF_INET6 if self.ip.version == 6 else socket.AF_INET
        try:
            socket.create_server((str(self.ip), self.port), family=family).close()
        except OSError as error:
            raise CommandError(self.explain(error)) from error

    def first_free(self) -> Self:
        """This port, or else one of the next. With none free, this one is refused."""
        for port in range(self.port, min(self.port + PORTS_TRIED, 65536)):
            with suppress(CommandError):
                (other := replace(self, port=port)).check_free()
                return other
        self.check_free()
        return self

    def explain(self, error: OSError) -> str:
        match error.errno:
            case errno.EADDRINUSE:
                reason = _(
                    "Port %(port)s is already in use. "
                    "Stop the program that has it, or choose another with --port."
                )
            case errno.EADDRNOTAVAIL:
                reason = _("%(ip)s is not an address of this machine. Leave --host out to use all.")
            case errno.EACCES:
                reason = _("You may not listen on port %(port)s. Choose another with --port.")
            case _:
                reason = _("Cannot listen on %(ip)s, port %(port)s: %(error)s.")
        return reason % {"ip": self.ip, "port": self.port, "error": error}
