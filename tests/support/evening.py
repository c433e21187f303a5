"""An evening without browsers: the real pages, posts and sockets, in this process.

The test chooses the cards, the seed and the time. Everything runs through one event loop, as it
does under Daphne.
"""

import asyncio
import re
import secrets
import threading
from functools import lru_cache

import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.contrib.auth.models import Group, User
from django.contrib.contenttypes.models import ContentType
from django.core.management.commands import flush
from django.db import connection, connections
from django.test import Client

from games import engine
from games.live import relays
from games.live.publishing import Publisher
from games.services import dealing, people, play
from games.services.changes import table_changed
from games.tables import devices
from games.tables.loading import LoadedTable
from lougawou_common.accounts import HOSTS
from lougawou_common.clock import clock
from tests.support.daemons import wait_until
from tests.support.followers import PollingPage, SocketPage, hold_polls_until_there_is_news
from tests.support.remote import PASSES

NAMES = [
    "Anaïs",
    "Ben",
    "Chloé",
    "Dédé",
    "Élie",
    "Fanny",
    "Gaël",
    "Hugo",
    "Inès",
    "Jo",
    "Kim",
    "Léa",
]
START = 4_000_000_000.0
STATE = "SELECT state FROM games_game g JOIN games_table t ON t.game_id = g.id WHERE t.id = %s"


@lru_cache(maxsize=1)
def _host_view(state):
    return engine.host_view(engine.load(state))


class Stage:
    """The event loop, the game's clock, and the devices."""

    def __init__(self):
        self.now = START
        self.pages, self.way = [], SocketPage
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self.publisher = self.wait(self._start_publishing())

    async def _start_publishing(self):
        return Publisher()

    def wait(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def call(self, function, *arguments, **options):
        """Call a service or a view, and let what it pushes reach the pages."""

        async def settled():
            result = await sync_to_async(function)(*arguments, **options)
            await self.settle()
            return result

        return self.wait(settled())

    async def settle(self, pages=None):
        while pages := pages or self.pages:
            for _ in range(60):
                await asyncio.sleep(0)
            if all(page.settled for page in pages):
                return
            await asyncio.sleep(0.002)

    def host(self, username="host"):
        user, _ = User.objects.get_or_create(username=username)
        user.groups.add(Group.objects.get_or_create(name=HOSTS)[0])
        return self.signed_in(user)

    def signed_in(self, user):
        device = Device(self)
        device.client.force_login(user)
        return device

    def stop_publishing(self):
        table_changed.disconnect(self.publisher.publish)

    def hang_up(self):
        for page in self.pages[:]:
            page.close()
        # One that stayed would keep the next test's rounds on this test's event loop.
        wait_until(lambda: not relays.relays.table_ids(), "every relay has closed")

    def close(self):
        self.hang_up()
        self.stop_publishing()
        self.call(connections.close_all)
        # Channels' test client keeps connections open, and the round has a thread of its own.
        self.wait(relays._check([], set()))
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class Device:
    def __init__(self, stage, language="en"):
        self.stage, self.language = stage, language
        self.client = Client(headers={"accept-language": language})

    def get(self, path, **query):
        return self.stage.call(self.client.get, path, query)

    def post(self, path, **fields):
        return self.stage.call(self.client.post, path, fields)

    def page(self, path, **query):
        """The page's text, without the two values that differ from browser to browser."""
        response = self.get(path, **query)
        assert response.status_code == 200
        return re.sub(
            r'(csrfmiddlewaretoken" value="|sound.js" data-tag=")\w+', r"\1", response.text
        )

    def connect(self, path):
        return self.stage.way(self, path)


class Evening:
    """A host's table, with a phone for each player."""

    def __init__(self, stage, players=0, host="host", languages=("en",)):
        self.stage, self.host = stage, stage.host(host)
        self.console = self.host.post("/host/tables/").url
        self.id = int(self.console.split("/")[-2])
        self.host.get(self.console)
        self.code = self.loaded.table.code
        self.link, self.screen = f"/t/{self.code}/", f"/screen/{self.code}/"
        self.phones = [
            self._seat(name, languages[seat % len(languages)])
            for seat, name in enumerate(NAMES[:players])
        ]

    @property
    def loaded(self):
        return LoadedTable.load(self.id)

    @property
    def view(self):
        with connection.cursor() as cursor:  # It is asked at every entry, and the ORM is slow.
            cursor.execute(STATE, [self.id])
            return _host_view(cursor.fetchone()[0])

    @property
    def step(self):
        return self.view.prompt.step

    def arrive(self, language="en"):
        phone = Device(self.stage, language)
        phone.get(self.link)
        return phone

    def join(self, name, language="en"):
        phone = self.arrive(language)
        assert phone.post(self.link, name=name).status_code == 302
        return phone

    def _seat(self, name, language):
        """What `join` comes to, without its two pages."""
        phone, secret = Device(self.stage, language), secrets.token_urlsafe(32)
        phone.client.cookies[devices.COOKIE] = secret
        self.stage.call(people.join, self.id, name, devices.digest(secret), language)
        return phone

    def send(self, command, **fields):
        return self.host.post(self.console + command, **fields)

    def do(self, command, **fields):
        response = self.send(command, **fields)
        assert response.status_code == 204, response.text

    def tap(self, phone, command, **fields):
        return phone.post(self.link + command, deals=self.loaded.table.deals, **fields)

    def deal(self, cards, seed="seed"):
        self.stage.call(dealing.deal, self.id, self.loaded.table.deals, cards.split(), seed)

    def enter(self, command, **fields):
        self.do(command, prompt=self.view.prompt_id, **fields)

    def answer(self, step, verb, *seats, **fields):
        self.enter("answer", step=step, verb=verb, seat=seats, **fields)

    def go_on(self):
        prompt = self.view.prompt
        plain = [each.verb for each in prompt.options if each.form == "button" and not each.barred]
        assert plain, f"{prompt.step} needs a choice"
        self.answer(prompt.step, next((verb for verb in PASSES if verb in plain), plain[0]))

    def go_on_until(self, step):
        for _ in range(60):
            if self.step == step:
                return
            self.go_on()
        raise AssertionError(f"never came to {step}")

    def choose(self, step, verb, *seats, **fields):
        self.go_on_until(step)
        self.answer(step, verb, *seats, **fields)

    def condemn(self, seat):
        self.choose("vote", "totals", **{f"total-{seat}": 1})
        self.answer("count", "confirm")

    def finish(self):
        self.choose("end", "announce_end")

    def let_pass(self, seconds):
        self.stage.now += seconds
        self.stage.call(play.wake, self.id)


@pytest.fixture
def stage(monkeypatch, transactional_db):
    # Django would make every permission again after each test. Those that need any run earlier.
    monkeypatch.setattr(flush, "emit_post_migrate_signal", lambda *arguments: None)
    hold_polls_until_there_is_news(monkeypatch)
    made = Stage()
    monkeypatch.setattr(clock, "now", lambda: made.now)
    yield made
    made.close()
    channel_layers.backends.clear()
    # Their rows go with the permissions, and `lock_bank` would lock one that is not there.
    ContentType.objects.clear_cache()


@pytest.fixture(params=[SocketPage, PollingPage], ids=["socket", "polls"])
def either_way(request, stage):
    """The test runs twice, and the second time `connect` polls."""
    stage.way = request.param
