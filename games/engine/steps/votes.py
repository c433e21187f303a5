"""A show of hands that loses a voter halfway."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.engine.basics.phrases import secret
from games.engine.state import Decision, GameState


@contextmanager
def losing_voters(game: GameState) -> Iterator[None]:
    """Runs the agenda afterwards. If a count of hands goes on without someone, the host is told."""
    was_counting, voters = _counting_hands(game), game.living()
    yield
    game.run_agenda()
    lost = [seat for seat in voters if not game.seats[seat].alive]
    if lost and was_counting and _counting_hands(game):
        game.board.cue += (secret("hands.voters_lost", *lost),)


def _counting_hands(game: GameState) -> bool:
    return any(isinstance(step, Decision) and step.counts_hands for step in game.board.agenda[:1])
