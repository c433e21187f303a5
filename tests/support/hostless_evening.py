"""An `Evening` whose choices are made on phones. The first player opened the table."""

import re

from django.contrib.auth.models import User

from games import engine, urls
from games.engine import ANSWER_WORDS
from tests.support.evening import Evening
from tests.support.twins import PRESENCE, WatchedEvening

#: What differs between two runs of one evening.
OF_ONE_RUN = re.compile(
    r'(csrfmiddlewaretoken" value="|data-tag="|name="(?:opening|token)" value=")[\w-]+'
)
DATE = re.compile(r"[A-Z][a-z]+\.? \d+, \d{4}(, ([\d:]+ [ap]\.m\.|noon|midnight))?")
ELSEWHERE = [
    "/",
    "/games/",
    "/games/1/",
    "/games/1/download",
    "/host/",
    "/host/regulars/",
    "/host/regulars/2/",
    "/host/standings/",
    "/host/standings.csv",
    "/backups/download/",
    "/admin/games/game/",
    "/admin/games/game/1/change/",
]


class HostlessEvening(Evening):
    def open(self, rules="lougawou", **settings):
        self.do("rules", rules=rules)
        for key, value in (
            settings if "phone_votes" in settings else {"no_host": 1} | settings
        ).items():
            self.do("option", key=key, value=value)
        self.do("people/opener", person=self.loaded.people[0].pk)
        return self

    @property
    def call(self):
        surveys = engine.public_view(self.loaded.game).surveys
        return surveys[0].call.name if surveys else None

    def skip(self):
        self.let_pass(self.loaded.deadline - self.stage.now + 0.001)

    def until(self, call):
        """Time passes, and nobody answers. None is the end."""
        for _ in range(200):
            if self.call == call:
                return
            if self.call == "call.deal":
                for seat, phone in enumerate(self.phones):
                    self.tap(phone, "see")
                    self.pick(seat, "yes")
            else:
                self.skip()
        raise AssertionError(f"never came to {call}")

    def fields(self, seat, answer):
        """What that phone posts for the tile of that seat, or of that word."""
        panel = engine.seat_view(self.loaded.game, seat).panels[0]
        if rows := getattr(panel, "rows", None):
            answers = enumerate(rows[0].answers, rows[0].position)
            tiles = {ANSWER_WORDS.get(each, each): position for position, each in answers}
        else:
            tiles = {each: each for each in panel.seats} | {w: n for n, w in panel.words}
        return {"token": panel.token, "position": tiles[answer]}

    def pick(self, seat, *answers):
        for answer in answers:
            response = self.tap(self.phones[seat], "reply", **self.fields(seat, answer))
            assert response.status_code == 204, response.text

    def control(self, command, phone=0, **fields):
        return self.tap(self.phones[phone], command, prompt=self.view.prompt_id, **fields)


class WatchedHostlessEvening(HostlessEvening, WatchedEvening):
    """Each frame comes with its moment. A `look` also tries all that the opener can reach."""

    def __init__(self, stage, players):
        self.moments = 0
        super().__init__(stage, players)
        User.objects.update(is_superuser=True, is_staff=True)

    def listen(self):
        self.moments += 1
        for viewer, (socket, polling) in self.pages.items():
            frames = (each for each in socket.frames() + polling.frames())
            when = (self.moments, self.stage.now)
            self.seen[viewer] += [(when, each) for each in frames if not each.startswith(PRESENCE)]

    def look(self):
        super().look()
        if not self.loaded.no_host:
            return
        routes = [self.console + str(each.pattern) for each in urls.console_patterns]
        answers = [self.host.get(path) for path in routes + ELSEWHERE if "<" not in path]
        answers += [self.host.post(self.console + path, seat=1) for path in ("show", "pass")]
        self.seen["host"] += map(_told, answers)
        own = (self.link + str(each.pattern) for each in urls.phone_patterns)
        self.seen[0] += (_told(self.phones[0].get(path)) for path in [*own, *ELSEWHERE])


def _told(response):
    body = b"".join(response.streaming_content) if response.streaming else response.content
    return response.status_code, DATE.sub("", OF_ONE_RUN.sub(r"\1", body.decode(errors="replace")))
