import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.utils.translation import gettext as _

from games.services import play
from lougawou_common import network
from lougawou_common.clock import clock
from lougawou_common.commands import explained, one_line, refuse_a_newer_database
from lougawou_common.outage import surviving
from lougawou_common.storage import disk, locks, releases
from lougawou_site.accounts.owner import invite_owner
from lougawou_site.backups.actions import keep_a_copy
from lougawou_site.server.banner import banner
from lougawou_site.server.listening import Endpoint, allow_many_sockets
from lougawou_site.server.static_files import collect_static_files


class Command(BaseCommand):
    help = "Bring the database up to date, then serve the game to this network's phones."

    def add_arguments(self, parser: ArgumentParser) -> None:
        host = "127.0.0.1" if settings.PUBLIC_URL else "0.0.0.0"
        parser.add_argument("--host", default=host, help=f"address to listen on (default: {host})")
        parser.add_argument("--port", default="8000", help="port to listen on (default: 8000)")

    def handle(self, *args: Any, host: str, port: str, **options: Any) -> None:
        endpoint = Endpoint.parse(host, str(port))
        # This comes first, so that a second start never migrates under a running server.
        endpoint.check_free()
        network.binding.ip = None if endpoint.ip.is_unspecified else endpoint.ip
        with explained(), locks.maintenance():
            self.migrate()
            call_command("load_shipped_data")
            owner_token = invite_owner()
            self.prepare_static_files()
            self.start_the_clock()
            self.mark = locks.mark_serving()
        allow_many_sockets()
        self.listen(endpoint, banner(endpoint, owner_token, sys.stdout))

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
            collect_static_files(clear=not locks.is_folder_in_use())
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

    def listen(self, endpoint: Endpoint, greeting: str) -> None:
        from lougawou_site.management.running import run_daphne

        def greet() -> None:
            self.stdout.write(greeting)
            self.stdout.flush()

        if not run_daphne(endpoint, greet):
            reason = _("Port %(port)s was taken while the server was starting.")
            raise CommandError(reason % {"port": endpoint.port})
        self.stdout.write(_("Lougawou has stopped."))
