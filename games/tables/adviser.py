"""Measures a deck in a process of its own, so that no table waits on the simulation."""

import json
import logging
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from threading import Lock, Thread

from games.engine import RULE_SETS, Figures, simulate

#: A game's cost grows about as the square of its players. This is a second or two of work.
WORK = 20_000
#: Every ballot is a command, so such a game costs about four times as much. It gets twice the time.
DEARER_WITH_NO_HOST = 2
FEWEST_GAMES, MOST_GAMES = 20, 300
#: Only there to free the adviser from a process that would never end.
PATIENCE_SECONDS = 120

logger = logging.getLogger(__name__)
_one_at_a_time = Lock()


class NotYet(Exception):
    """This deck or another is being measured. Ask again."""


def advise(
    rules: str,
    deck: tuple[str, ...],
    settings: Mapping[str, int],
    phoneless: tuple[int, ...],
) -> Figures | None:
    """Never waits: raises NotYet until the deck is measured. None when measuring it failed."""
    work = WORK // DEARER_WITH_NO_HOST if settings.get("no_host") else WORK
    games = max(FEWEST_GAMES, min(MOST_GAMES, work // len(deck) ** 2))
    measure = _start(json.dumps([rules, deck, games, settings, phoneless]))
    if measure.is_alive():
        raise NotYet
    if measure.figures is None:
        _start.cache_clear()
    return measure.figures


class _Measurement(Thread):
    def __init__(self, question: str) -> None:
        super().__init__(daemon=True)
        self.question = question
        self.figures: Figures | None = None

    def run(self) -> None:
        try:
            answer = subprocess.check_output(
                [sys.executable, "-m", __name__, self.question],
                cwd=Path(__file__).parents[2],
                stderr=subprocess.PIPE,
                text=True,
                timeout=PATIENCE_SECONDS,
            )
            self.figures = Figures(**json.loads(answer))
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            logger.warning("A deck could not be measured. %s\n%s", error, error.stderr or "")
        finally:
            _one_at_a_time.release()


@lru_cache(maxsize=1024)
def _start(question: str) -> _Measurement:
    # Nothing queues: by its turn, a deck has often been changed by an arrival or a tap.
    if not _one_at_a_time.acquire(blocking=False):
        raise NotYet
    measure = _Measurement(question)
    measure.start()
    return measure


def _answer(question: str) -> str:
    rules, deck, games, settings, phoneless = json.loads(question)
    return json.dumps(asdict(simulate(RULE_SETS[rules], deck, games, 0, settings, phoneless)))


if __name__ == "__main__":
    sys.stdout.write(_answer(sys.argv[1]))
