"""A program written against 0.1.0. It must run, unchanged, against every later release."""

from games import engine
from games.engine.commands import (
    Abandon,
    Answer,
    EnterLeaving,
    Leave,
    Pause,
    Reply,
    Restarted,
    See,
    SetPhones,
    Undo,
    Wake,
    apply,
    next_deadline,
)
from games.engine.options import Choice


class Table:
    def __init__(self, game):
        self.game, self.now = game, 1000.0

    def send(self, command):
        apply(self.game, command, now=self.now)
        self.game = engine.load(engine.save(self.game))

    def enter(self, verb, *seats, **counted):
        host = engine.host_view(self.game)
        choice = Choice(verb=verb, seats=seats, **counted)
        self.send(Answer(prompt=host.prompt_id, step=host.prompt.step, choice=choice))

    def wait(self):
        self.now = next_deadline(self.game)
        self.send(Wake())

    def faces(self):
        return [(face.status, face.card) for face in engine.public_view(self.game).faces]


def refusal(attempt):
    try:
        attempt()
    except engine.Refused as refused:
        return refused.reason.name
    return None


def decks():
    assert engine.DEFAULT_RULES == "lougawou"
    assert {"lougawou", "werewolves"} <= engine.RULE_SETS.keys()
    for key, rules in engine.RULE_SETS.items():
        deck = rules.fill(rules.suggest(8), 8)
        assert (rules.key, rules.deck_faults(deck, 8)) == (key, [])
        assert rules.cards[rules.filler].faction == "town"
        defaults = {setting.key: setting.default for setting in rules.settings}
        assert all(setting.default in setting.values for setting in rules.settings)
        assert rules.deck_warnings(deck, defaults | {"pelee": 0}) == []
        game = engine.deal(rules, engine.shuffle(deck, "s"), seed="s", options={"pelee": 0})
        assert (game.options["dealing"], game.over, game.round) == (0, False, 0)
        assert refusal(lambda rules=rules: engine.deal(rules, [], seed="s"))
    assert engine.shuffle(deck=["a", "b", "c", "d"], seed="s") == ["c", "d", "a", "b"]


def lougawou():
    cards = ["lougawou", "manman_dlo", "resident", "resident", "resident", "resident"]
    options = {"debate_seconds": 90, "quiz_seconds": 30, "questions": (("q1", 2), ("q2", 0))}
    rules = engine.RULE_SETS["lougawou"]
    table = Table(engine.deal(rules=rules, cards=cards, seed="s", options=options, phoneless=[5]))
    table.send(See(seat=0))
    assert engine.seat_view(table.game, seat=0).has_seen
    table.send(SetPhones(phoneless=frozenset()))
    table.enter("on")
    table.enter("elect", 1)
    table.enter("night")
    table.enter("look", 0)
    [fact] = engine.seat_view(table.game, 1).facts
    assert (fact.name, fact.who, fact.card) == ("night.look", (0,), "lougawou")
    assert engine.host_view(table.game).prompt.options[0].legal == [1, 2, 3, 4, 5]
    assert refusal(lambda: table.enter("pack", 0)) == "refused.target"
    table.enter("pack", 3)
    table.send(Undo(prompt=engine.host_view(table.game).prompt_id))
    table.enter("pack", 2)
    table.enter("dawn")
    table.enter("announce")
    assert table.faces()[1:4] == [("alive", ""), ("dead", "resident"), ("alive", "")]
    table.enter("start_debate")
    assert next_deadline(table.game) == table.now + 90
    table.send(Pause(paused=True))
    assert engine.public_view(table.game).timer.seconds_left == 90
    table.enter("open_vote")
    table.enter("refuse")
    table.enter("night")
    table.send(Restarted())
    table.wait()
    [quiz] = engine.seat_view(table.game, 2).panels
    table.send(Reply(seat=2, token=quiz.token, position=quiz.choices.index(2)))
    table.wait()
    assert engine.seat_view(table.game, 2).panels[0].verdict == "right"
    table.wait()
    table.wait()
    table.wait()
    table.enter("no_choice")
    table.enter("pack", 3)
    for verb in ("dawn", "announce", "start_debate", "open_vote"):
        table.enter(verb)
    table.enter("hands", hands=((1, 0), (4, 0), (0, 4)))
    table.enter("confirm")
    table.enter("announce_end")
    room = engine.public_view(table.game)
    assert (room.phase, room.ending.side, room.ending.winners) == ("over", "town", {1, 2, 3, 4, 5})


def werewolves():
    cards = ["werewolf", "doctor", "villager", "villager", "villager", "villager"]
    options = {"coaching": 0, "hidden_cards": True}
    table = Table(engine.deal(engine.RULE_SETS["werewolves"], cards, seed="s", options=options))
    table.enter("on")
    table.enter("night")
    table.enter("heal", 1)
    table.enter("pack", 2)
    table.enter("dawn")
    table.enter("announce")
    table.send(Leave(seat=3))
    table.send(EnterLeaving(prompt=engine.host_view(table.game).prompt_id, seat=4))
    assert table.faces()[2:5] == [("dead", ""), ("left", ""), ("left", "")]
    table.send(Abandon(prompt=engine.host_view(table.game).prompt_id))
    assert table.game.over
    assert engine.public_view(table.game).ending.side == "abandoned"


if __name__ == "__main__":
    decks()
    lougawou()
    werewolves()
