import gc
import signal
import sys
from argparse import ArgumentParser
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.utils import translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from games.services import play
from games.sockets.timer import timer
from lougawou_site import disk, locks, network, releases
from lougawou_site.accounts.owner import invite_owner
from lougawou_site.backups.actions import keep_a_copy
from lougawou_site.banner import banner
from lougawou_site.clock import clock
from lougawou_site.listening import Endpoint, allow_many_sockets
from lougawou_site.management.failures import explained, one_line
from lougawou_site.management.ready import refuse_a_newer_database
from lougawou_site.outage import surviving
from lougawou_site.pooling import start_pool
from lougawou_site.static_files import collect_if_changed


class Command(BaseCommand):
    help = "Bring the database up to date, then serve the game to this network's phones."

    def add_arguments(self, parser: ArgumentParser) -> None:
        host = "127.0.0.1" if settings.PUBLIC_URL else "0.0.0.0"
        parser.add_argument("--host", default=host, help=f"address to listen on (default: {host})")
        parser.add_argument("--port", default="8000", help="port to listen on (default: 8000)")

    def handle(self, *args: Any, host: str, port: str, **options: Any) -> None:
        endpoint = Endpoint.parse(host, str(port))
        # First of all, so that a second start never migrates under a running server.
        endpoint.check_free()
        network.binding.ip = None if endpoint.ip.is_unspecified else endpoint.ip
        with explained(), locks.maintenance():
            self.migrate()
            call_command("load_shipped_data")
            owner_token = invite_owner()
            self.prepare_static_files()
            self.start_the_clock()
            self.mark = locks.mark_serving()
        start_pool()
        allow_many_sockets()
        self.run_daphne(endpoint, banner(endpoint, owner_token, sys.stdout))

    def migrate(self) -> None:
        refuse_a_newer_database()
        if releases.applied_migrations() and releases.needs_migrating():
            if locks.is_serving():
                raise CommandError(_("An older release is running on this data. Stop it first."))
            if connection.vendor == "sqlite":
                news = _("Upgrading the database. It is backed up in %(file)s")
                self.stdout.write(news % {"file": keep_a_copy("before-upgrade")})
        call_command("migrate", interactive=False, verbosity=0)

    def prepare_static_files(self) -> None:
        try:
            collect_if_changed()
        except (OSError, ValueError) as error:
            if disk.caused(error):
                raise
            reason = _("Cannot prepare the static files: %(reason)s")
            raise CommandError(reason % {"reason": one_line(error)}) from error

    def start_the_clock(self) -> None:
        waiting = play.tables_with_a_deadline()
        if locks.is_folder_in_use():
            clock.follow_running_server()
        else:
            if waiting:
                clock.resume()
            clock.keep()
        if not locks.is_serving():
            for table_id in waiting:
                with surviving("resume a game"):
                    play.resume_after_outage(table_id)

    def run_daphne(self, endpoint: Endpoint, greeting: str) -> None:
        from daphne.server import Server

        from lougawou_site.sizes import limit_sizes

        # Importing this any earlier than Daphne would install the wrong reactor.
        reactor: Any = import_module("twisted.internet.reactor")

        def announce() -> None:
            self.stdout.write(greeting)
            self.stdout.flush()

        def ready() -> None:
            limit_sizes(server)
            reactor.callLater(0, timer.start)
            reactor.callWhenRunning(announce)

        server = Server(
            import_string(settings.ASGI_APPLICATION),
            endpoints=[endpoint.twisted_description],
            ready_callable=ready,
        )
        # Twisted's own timers, which close dead sockets, would follow the machine's clock.
        reactor.seconds = clock.now
        # Twisted takes over Ctrl-C only from Python's own handler, which a background job lacks.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # What is loaded by now lives for good. Rescanning it would pause every table at once.
        gc.collect()
        gc.freeze()
        # A full collection still pauses them, for half a second at 200 tables, so it is made rare.
        gc.set_threshold(10_000, 2, 50)
        # What serves the devices must not inherit the terminal's language.
        with translation.override(settings.LANGUAGE_CODE):
            server.run()
        if server.abort_start:
            reason = _("Port %(port)s was taken while the server was starting.")
            raise CommandError(reason % {"port": endpoint.port})
        self.stdout.write(_("Lougawou has stopped."))
