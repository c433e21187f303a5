"""A card that kills or protects needs its own classes and a place in the list, and nothing else."""

from dataclasses import dataclass

import pytest

from games import engine
from games.engine import Choice, EventKind, Phrase
from games.engine.basics.causes import Cause
from games.engine.basics.phases import Turn
from games.engine.basics.stored import CLASSES, Stored, dumps, loads
from games.engine.options import pick
from games.engine.state import Card, Step
from games.engine.steps.calls import Call
from games.engine.steps.night import Protection, attack, protect
from games.engine.steps.targets import others
from tests.support.scenarios import played


class StranglerCause(Cause):
    STRANGLED = "strangled"


@dataclass
class Strangler(Card, key="strangler"):
    faction = "town"

    @classmethod
    def calls(cls):
        return [Strangle()]


@dataclass(frozen=True)
class Strangle(Call, key="strangle"):
    card = Strangler

    def powers(self, game, holder):
        return pick("strangle", others(game, holder))

    def use(self, game, holder, choice):
        attack(game, choice.seats[0], StranglerCause.STRANGLED)


@dataclass
class Sentry(Card, key="sentry"):
    faction = "town"
    turn = Turn.PROTECTING

    @classmethod
    def calls(cls):
        return [Guard()]


@dataclass(frozen=True)
class Watch(Protection, key="watch"):
    def after_stopping(self, game, attack):
        game.log_event(EventKind.CHOICE, Phrase("stopped.watch", who=(self.target,)))


@dataclass(frozen=True)
class Guard(Call, key="guard"):
    card = Sentry

    def powers(self, game, holder):
        return pick("guard", others(game, holder))

    def use(self, game, holder, choice):
        protect(game, Watch(choice.seats[0]))


@pytest.fixture(params=engine.RULE_SETS.values(), ids=engine.RULE_SETS)
def rules(request, monkeypatch):
    listed = {**request.param.cards, Strangler.key: Strangler, Sentry.key: Sentry}
    monkeypatch.setattr(type(request.param), "cards", listed)
    return request.param


def table_of(rules, ben, cy):
    [hunter] = rules.repeatable
    rest = " ".join(f"{name}:{rules.filler}" for name in ("Dee", "Eli", "Flo", "Gus"))
    return played(f"deal {rules.key} Ana:{hunter} Ben:{ben} Cy:{cy} {rest}")


@pytest.mark.parametrize(("guarded", "dead"), [(3, "Eli"), (4, "Dee"), (5, "Dee Eli")])
def test_they_take_their_turns_and_dawn_resolves_them(rules, guarded, dead):
    table = table_of(rules, "strangler", "sentry").then("night")
    table.answer(Choice("guard", (guarded,)))
    table.then("pack Dee").answer(Choice("strangle", (4,)))
    table.then(f"expect dead; dawn; expect dead {dead}")
    if "Eli" in dead:
        assert table.game.seats[4].death.cause is StranglerCause.STRANGLED


def test_practice_players_play_them_with_no_tactic_of_their_own(rules):
    deck = rules.fill(rules.suggest(6) | {"strangler": 1, "sentry": 1}, 10)
    assert sum(engine.simulate(rules, deck, 10).wins.values()) == pytest.approx(1)


def test_a_card_that_is_given_later_joins_the_deck_and_is_called(rules):
    table = table_of(rules, rules.filler, rules.filler)
    table.game.give(1, Sentry(), "card.given")
    assert ("sentry", 1) in engine.public_view(table.game).deck
    assert table.then("night").step == "guard"


def test_two_rule_sets_can_have_a_step_of_the_same_key(monkeypatch):
    monkeypatch.setitem(CLASSES, "step.heal", dict(CLASSES["step.heal"]))

    def declare(module):
        return dataclass(frozen=True)(type("Heal", (Step,), {"__module__": module}, key="heal"))

    theirs, ours = CLASSES["step.heal"]["werewolves"], declare("games.engine.rulesets.lougawou")
    assert dumps(ours()) == dumps(theirs())
    assert loads(dumps(ours()), Stored, "lougawou") == ours()
    assert loads(dumps(ours()), Stored, "werewolves") == theirs()
    for module in ("games.engine.rulesets.werewolves", "games.engine.steps"):
        with pytest.raises(TypeError, match="two classes are stored as"):
            declare(module)
