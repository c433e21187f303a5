"""What the console adds in a rehearsal."""

from random import Random

from games.engine.practice.moves import host_command, is_players_choice
from games.engine.prompts import prompt_id

from .common import Showing
from .regions import Regions, region


def regions(showing: Showing, language: str) -> Regions:
    room, game = showing.room, showing.room.game
    if not room.table.is_rehearsal:
        return {}
    entry = host_command(game, Random(prompt_id(game))) if game else None
    # Skipping ahead stops short of the entries that the host would want to make.
    arrived = game is None or (entry is not None and entry.step in game.rules.tactics.urgent)
    return {
        "rehearsal": region(
            "console/rehearsal",
            language,
            words=showing.words,
            playing=game is not None and game.board.ending is None,
            entry=entry if game and entry and is_players_choice(game, entry) else None,
            may_skip=not arrived,
            may_erupt=game is not None and game.rules.tactics.may_erupt(game),
        ),
        "understudies": region(
            "console/understudies",
            language,
            people=tuple((each.pk, each.name, each.is_practising) for each in room.people),
        ),
    }
