"""A table whose choices are made on phones, played by what each phone shows."""

from games import engine
from games.engine import ANSWER_WORDS, Answer, Choice, Reply, See, Wake, next_deadline
from games.engine.surveys.by_day import BallotPanel
from games.engine.surveys.panels import HandsPanel, NowPanel
from games.engine.surveys.waves import WavePanel
from tests.engine.tables import NAMES


class Table:
    def __init__(self, rules, cards, players=8, seed="seed", phoneless=(), **options):
        rules = engine.RULE_SETS[rules]
        held = [*cards.split(), *[rules.filler] * players][:players]
        options = options if options.get("phone_votes") else {"no_host": True} | options
        self.names, self.now = NAMES[:players], 1000.0
        without = [self.seat(name) for name in phoneless]
        self.game = engine.deal(rules, held, seed=seed, options=options, phoneless=without)

    def seat(self, name):
        return self.names.index(name)

    def named(self, seats):
        return [self.names[seat] for seat in seats]

    @property
    def living(self):
        return self.named(self.game.living())

    def send(self, command):
        engine.apply(self.game, command, self.now)
        self.game = engine.load(engine.save(self.game))

    def enter(self, verb, *names, step=None, hands=()):
        step = step or engine.host_view(self.game).prompt.step
        pairs = tuple((self.seat(voter), self.seat(target)) for voter, target in hands)
        self.send(
            Answer(self.game.prompt_id, step, Choice(verb, tuple(map(self.seat, names)), pairs))
        )

    def wait(self, seconds):
        end = self.now + seconds
        while (deadline := next_deadline(self.game)) is not None and deadline <= end:
            self.now = deadline
            self.send(Wake())
        self.now = end

    def room(self, kind=NowPanel):
        return next((p for p in engine.public_view(self.game).surveys if isinstance(p, kind)), None)

    @property
    def call(self):
        return self.room() and self.room().call.name

    @property
    def hands(self):
        shown = self.room(HandsPanel)
        return shown and {self.names[at]: self.named(voters) for at, voters in shown.hands}

    def until(self, call):
        """Nobody answers anything meanwhile. Returns the calls that went by."""
        passed = []
        while self.call != call:
            assert not self.game.over, f"the game ended before {call}, after {passed}"
            if self.call == "call.deal":
                self.everyone_ready()
                continue
            if self.call not in passed[-1:]:
                passed.append(self.call)
            self.now = next_deadline(self.game)
            self.send(Wake())
        return passed

    def everyone_ready(self):
        for name in self.living:
            self.send(See(self.seat(name)))
            self.tap(name, "yes")

    def view(self, name):
        return engine.seat_view(self.game, self.seat(name))

    def panel(self, name):
        asked = (p for p in self.view(name).panels if isinstance(p, WavePanel | BallotPanel))
        return next(asked, None)

    def label(self, answer):
        return ANSWER_WORDS.get(answer) or self.names[answer]

    def reply(self, name, label, row=0):
        panel = self.panel(name)
        if isinstance(panel, WavePanel):
            asked = panel.rows[row]
            tiles = {self.label(each): asked.position + n for n, each in enumerate(asked.answers)}
        else:
            tiles = {self.names[n]: n for n in panel.seats} | {w: n for n, w in panel.words}
        return Reply(self.seat(name), panel.token, tiles[label])

    def tap(self, name, *labels):
        for number, label in enumerate(labels):
            rows = getattr(self.panel(name), "rows", ())
            self.send(self.reply(name, label, number if len(rows) > 1 else 0))

    def at(self, call, **taps):
        self.until(call)
        for name, labels in taps.items():
            self.tap(name, *labels.split())

    def question(self, name):
        return self.panel(name).rows[0].question.name

    def lines(self, name):
        return [line for line in self.panel(name).lines if not line.name.startswith("wave.idle")]

    def facts(self, name, key):
        return [fact for fact in self.view(name).facts if fact.name == key]

    def logged(self, key):
        return [self.named(e.phrase.who) for e in self.game.log if e.phrase.name == key]

    def morning(self):
        return self.until("now.news")
