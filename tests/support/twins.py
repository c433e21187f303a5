"""Twins: two games that differ in one secret give the same bytes to all who may not know it."""

from unittest.mock import patch

from django.core.management import call_command

from games.tables import table_cache
from tests.support.daemons import wait_until
from tests.support.evening import START, Device, Evening
from tests.support.followers import PollingPage, SocketPage

#: Frames for the console alone, which come by the clock.
PRESENCE = ('{"present"', '{"long_away"')


class WatchedEvening(Evening):
    """After every post it notes each viewer's frames; at a `look`, a reload and a reconnection.

    Each viewer follows by a socket and by polls, and a `look` notes how many polls were answered.
    """

    def __init__(self, stage, players):
        self.pages = {}
        super().__init__(stage, players, languages=("en", "fr"))
        self.viewers = {seat: (phone, self.link) for seat, phone in enumerate(self.phones)}
        self.viewers["screen"] = (Device(stage), self.screen)
        self.viewers["host's own screen"] = (self.host, self.screen)
        self.viewers["host"] = (self.host, self.console)
        self.seen = {viewer: [] for viewer in [*self.viewers, "latecomer"]}

    def deal(self, cards, seed="seed"):
        super().deal(cards, seed)
        self.viewers["latecomer"] = (self.join("Zoé"), self.link)
        # Then no phone's first frames depend on how soon it hears that the room has a screen.
        first = SocketPage(*self.viewers["screen"])
        phone = SocketPage(*self.viewers[0])
        wait_until(lambda: '{"screens":[1]}' in phone.frames(), "the room's screen is known")
        self.pages = {
            name: (SocketPage(*at), PollingPage(*at)) for name, at in self.viewers.items()
        }
        first.close()
        phone.close()
        self.listen()

    def send(self, command, **fields):
        response = super().send(command, **fields)
        self.listen()
        return response

    def tap(self, phone, command, **fields):
        response = super().tap(phone, command, **fields)
        self.seen[self.phones.index(phone)].append((response.status_code, response.text))
        self.listen()
        return response

    def let_pass(self, seconds):
        super().let_pass(seconds)
        self.listen()

    def listen(self):
        for viewer, (socket, polling) in self.pages.items():
            frames = socket.frames() + polling.frames()
            self.seen[viewer] += [each for each in frames if not each.startswith(PRESENCE)]

    def look(self):
        self.listen()
        for viewer in self.pages.keys() - {"host"}:
            self.seen[viewer].append(self.pages[viewer][1].answers)
        for viewer, (device, path) in self.viewers.items():
            again = device.connect(path)
            self.seen[viewer] += [device.page(path), again.frames()[0]]
            again.close()


def who_can_tell(stage, players, play, one, other, watched=WatchedEvening):
    """The viewers for whom `play(evening, one)` and `play(evening, other)` differ."""
    transcripts = []
    for secret in (one, other):
        stage.hang_up()
        stage.now = START
        call_command("flush", interactive=False)
        table_cache.clear()
        with patch("games.services.tables.new_code", return_value="CDFHJ"):
            evening = watched(stage, players)
        play(evening, secret)
        evening.look()
        transcripts.append(evening.seen)
    first, second = transcripts
    return {viewer for viewer in first if first[viewer] != second[viewer]}
