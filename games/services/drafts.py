"""What the host chooses in the lobby for the next game."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from games import engine
from games.engine import MOST_PLAYERS
from games.tables.next_game import NextGame
from games.tables.refusals import Refusal
from quiz.drawing import THEMES

from .changes import changing


def choose_rules(table_id: int, rules: str) -> None:
    """Another rule set starts from its suggested deck."""
    with _drafting(table_id) as next_game:
        if rules not in engine.RULE_SETS:
            raise Refusal(_("There is no such game."))
        if rules != next_game.draft.rules:
            next_game.draft.rules, next_game.draft.picks = rules, None


def set_card(table_id: int, card: str, count: int) -> None:
    """From now on the deck is the host's own, and no longer follows the number of players."""
    with _drafting(table_id) as next_game:
        rules = next_game.rules
        most = MOST_PLAYERS if card in rules.repeatable else 1
        if card not in rules.cards or card == rules.filler or not 0 <= count <= most:
            raise Refusal(_("The deck cannot hold that."))
        next_game.draft.picks = next_game.picks | {card: count}


def suggest_deck(table_id: int) -> None:
    """From now on the deck follows the number of players."""
    with _drafting(table_id) as next_game:
        next_game.draft.picks = None


def set_setting(table_id: int, key: str, value: int) -> None:
    with _drafting(table_id) as next_game:
        if not any(key == each.key and value in each.values for each in next_game.rules.settings):
            raise Refusal(_("This game has no such setting."))
        next_game.draft.settings[key] = value


def set_theme(table_id: int, theme: str, *, wanted: bool) -> None:
    with _drafting(table_id) as next_game:
        if theme not in THEMES:
            raise Refusal(_("This game has no such setting."))
        others = set(next_game.draft.themes_left_out) - {theme}
        next_game.draft.themes_left_out = sorted(others if wanted else others | {theme})


@contextmanager
def _drafting(table_id: int) -> Iterator[NextGame]:
    with changing(table_id) as loaded:
        loaded.check_in_lobby()
        yield loaded.next_game
        loaded.table.draft.save()
