import sys
import threading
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
from lougawou_site.backups import copies, restoring
from lougawou_site.backups.actions import keep_a_copy
from lougawou_site.config.folders import secret_key_in
from lougawou_site.server import opening, selecting
from lougawou_site.server.awake import waker
from lougawou_site.server.banner import banner
from lougawou_site.server.listening import Endpoint, allow_many_sockets
from lougawou_site.server.static_files import collect_static_files


class Command(BaseCommand):
    help = "Bring the database up to date, then serve the game to this network's phones."

    def add_arguments(self, parser: ArgumentParser) -> None:
        host = "127.0.0.1" if settings.PUBLIC_URL else "0.0.0.0"
        parser.add_argument("--host", default=host, help=f"address to listen on (default: {host})")
        parser.add_argument("--port", default="8000", help="port to listen on (default: 8000)")
        parser.add_argument(
            "--open",
            action="store_true",
            help="open the browser; if a server is running on this data, do nothing else; "
            "if another program has the port, take the next",
        )

    def handle(self, *args: Any, host: str, port: str, **options: Any) -> None:
        endpoint = Endpoint.parse(host, str(port))
        if not options["open"]:
            # This comes first, so that a second start never migrates under a running server.
            endpoint.check_free()
        with explained(), locks.maintenance():
            is_second = options["open"] and locks.is_folder_in_use()
            if is_second:
                endpoint = opening.noted_endpoint() or endpoint
            else:
                endpoint = endpoint.first_free() if options["open"] else endpoint
                self.prepare(endpoint)
            owner_token = invite_owner()
        page = opening.first_page(endpoint, owner_token)
        if is_second:
            self.show_the_running_server(endpoint, page)
        else:
            greeting = banner(endpoint, owner_token, sys.stdout)
            self.listen(endpoint, greeting, page if options["open"] else None)

    def prepare(self, endpoint: Endpoint) -> None:
        network.binding.ip = None if endpoint.ip.is_unspecified else endpoint.ip
        network.binding.port = endpoint.port
        restoring.finish(self.say)
        # A restore brings its own, here or in a worker that started at the same time.
        settings.SECRET_KEY = secret_key_in(settings.DATA_FOLDER)
        self.migrate()
        call_command("load_shipped_data")
        self.prepare_static_files()
        self.start_the_clock()
        self.mark = locks.mark_serving()
        opening.note_endpoint(endpoint)

    def show_the_running_server(self, endpoint: Endpoint, page: str) -> None:
        if not opening.wait_for(endpoint):
            raise CommandError(
                _("Lougawou is running but does not answer. Close its window, then start it again.")
            )
        self.say(_("Lougawou is already running: %(url)s") % {"url": page})
        opening.open_browser(page)

    def say(self, news: str) -> None:
        self.stdout.write(news)
        self.stdout.flush()

    def migrate(self) -> None:
        refuse_a_newer_database()
        if releases.applied_migrations() and releases.needs_migrating():
            if locks.is_serving():
                raise CommandError(_("An older release is running on this data. Stop it first."))
            if connection.vendor == "sqlite":
                news = _("Upgrading the database. It is backed up in %(file)s")
                self.stdout.write(news % {"file": keep_a_copy(copies.BEFORE_UPGRADE)})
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

    def listen(self, endpoint: Endpoint, greeting: str, page_to_open: str | None) -> None:
        allow_many_sockets()
        selecting.lift_the_limit()
        from lougawou_site.management.running import run_daphne

        def greet() -> None:
            self.say(greeting)
            waker.start(self.say)
            if page_to_open:
                threading.Thread(
                    target=opening.open_browser, args=[page_to_open], daemon=True
                ).start()

        if not run_daphne(endpoint, greet):
            reason = _("Port %(port)s was taken while the server was starting.")
            raise CommandError(reason % {"port": endpoint.port})
        self.stdout.write(_("Lougawou has stopped."))
