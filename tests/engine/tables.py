"""Short ways to deal a table with house rules, and to see what it is told."""

from games import engine
from games.engine import Choice
from games.engine.commands import Answer
from tests.support.scenarios import played

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou")


def game(rules, cards, house_rules="", lines="", players=8, **options):
    held = [*cards.split(), *[engine.RULE_SETS[rules].filler] * players][:players]
    seats = " ".join(f"{name}:{card}" for name, card in zip(NAMES, held, strict=False))
    return played(f"deal {rules} {seats} with {house_rules}; {lines}", **options)


def night(table):
    """Each call of the coming night with its script, where nobody chooses but the pack."""
    table.answer(Choice("night"))
    calls = {}
    while "dawn" not in table.verbs():
        prompt = engine.host_view(table.game).prompt
        calls[prompt.step] = [
            line.phrase.name for line in table.game.decisions()[0].script(table.game)
        ]
        last = prompt.options[0 if prompt.options[0].verb == "pack" else -1]
        seats = tuple(last.legal[-1:]) if last.verb == "pack" else ()
        table.host(Answer, prompt.step, Choice(last.verb, seats))
    return calls


def facts(table, name):
    return engine.seat_view(table.game, table.seat(name)).facts
