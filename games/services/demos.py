"""Whole games by practice players, for a history to look at."""

import secrets
from collections.abc import Iterable
from itertools import cycle, islice
from random import Random

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from games import engine
from games.engine import whole_game
from games.models import Person, Purpose, Table
from lougawou_common.clock import clock

from . import dealing, drafts, people, play, tables
from .changes import changing

#: The island's animals and plants.
NAMES = (
    "Colibri", "Manicou", "Anoli", "Balisier", "Mabouya", "Sucrier", "Touloulou", "Hibiscus",
    "Matoutou", "Corossol", "Carouge", "Flamboyant",
)  # fmt: skip
ORDER_OF_RULES = (engine.DEFAULT_RULES, *engine.RULE_SETS)


def practice_device() -> str:
    return Person.PRACTICE + secrets.token_hex(8)


def seat_practice_players(table: Table, names: Iterable[str] = NAMES) -> None:
    for name in names:
        people.join(table.pk, name, practice_device(), "en")


def play_demos(host: User | None, games: int) -> None:
    """Open a demo table, and have its practice players finish that many games."""
    table = tables.open_table(host, _("Demo"), Purpose.DEMO)
    seat_practice_players(table)
    for deals, rules in enumerate(islice(cycle(ORDER_OF_RULES), games)):
        drafts.choose_rules(table.pk, rules)
        dealing.deal(table.pk, deals)
        # One change for the whole game, so that an interrupted demo leaves none half played.
        with changing(table.pk) as loaded:
            for command, at in whole_game(loaded.require_game, Random(), clock.now()):
                play.apply_command(loaded, command, at)
        dealing.back_to_lobby(table.pk, deals + 1)
