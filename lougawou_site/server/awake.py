"""Keeps this computer from sleeping while a table is in use, whichever device has the console."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import timedelta

import environ
from django.conf import settings
from django.db import connection
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.models import Purpose, Table
from lougawou_common.outage import surviving
from lougawou_common.terminal import terminal_language

LOOK_SECONDS = 2
#: How long after its last change a table counts as in use. Dinner may interrupt a game.
DURING_A_GAME, BETWEEN_GAMES = timedelta(hours=3), timedelta(hours=1)
#: After a refusal, the system is asked again this seldom.
RETRY_SECONDS = 30


def is_wanted() -> bool:
    return bool(environ.Env().bool("LOUGAWOU_STAY_AWAKE", default=not settings.PUBLIC_URL))


def is_a_table_in_use() -> bool:
    now = timezone.now()
    running = Q(game__isnull=False, game__finished_at=None)
    recent = Table.objects.filter(active_at__gt=now - DURING_A_GAME).exclude(purpose=Purpose.DEMO)
    return recent.filter(running | Q(active_at__gt=now - BETWEEN_GAMES)).exists()


def notice() -> str:
    return _(
        "Lougawou cannot keep its computer from sleeping, which would stop the game on every "
        "phone. Turn sleep off in that computer’s power settings."
    )


class Waker:
    """Works on a thread of its own, since the system may be slow to answer."""

    def __init__(self) -> None:
        #: Whether the system refused the last time that it was asked.
        self.refused = False
        self._hold: ExitStack | None = None
        self._retry_at = 0.0

    def start(self, tell: Callable[[str], None]) -> None:
        """`tell` gets the notice for the terminal. The system lets go when the process ends."""
        if is_wanted():
            threading.Thread(target=self._run, args=[tell], name="awake", daemon=True).start()

    def _run(self, tell: Callable[[str], None]) -> None:
        translation.activate(terminal_language())
        # It tries once at the start, so that the host hears of a refusal before the evening.
        self._take(tell)
        while True:
            with surviving("keep the computer awake"):
                try:
                    in_use = is_a_table_in_use()
                finally:
                    connection.close()
                if not in_use:
                    self._let_go()
                elif not self._hold and time.monotonic() >= self._retry_at:
                    self._take(tell)
            time.sleep(LOOK_SECONDS)

    def _take(self, tell: Callable[[str], None]) -> None:
        with surviving("keep the computer awake"):
            self._hold = _ask_the_system()
        was_refused, self.refused = self.refused, self._hold is None
        if self.refused:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            if not was_refused:
                tell(f"\n{notice()}")

    def _let_go(self) -> None:
        hold, self._hold = self._hold, None
        if hold:
            hold.close()


def _ask_the_system() -> ExitStack | None:
    """Closing the result lets the computer sleep again."""
    from wakepy import keep

    # `presenting` also keeps the screen on. Many Windows laptops doze once it is off, and some
    # Linux desktops offer nothing else.
    ways = [keep.presenting] if sys.platform == "win32" else [keep.running, keep.presenting]
    for way in ways:
        with ExitStack() as hold:
            if hold.enter_context(way(on_fail="pass")).active:
                return hold.pop_all()
    return None


waker = Waker()
