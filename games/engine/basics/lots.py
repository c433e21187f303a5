"""Drawing lots that undo cannot redraw."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T", int, str)


def token(seed: str, purpose: str) -> str:
    """An unguessable word that depends only on the game's secret seed and on `purpose`."""
    return hashlib.sha256(f"{seed}/{purpose}".encode()).hexdigest()[:16]


def shuffled(seed: str, purpose: str, candidates: Iterable[T]) -> list[T]:
    """The candidates in the order of the draw, whatever order they were given in.

    Hashing, unlike the `random` module, gives the same order on every version of Python.
    """
    return sorted(candidates, key=lambda candidate: token(seed, f"{purpose}/{candidate}"))


def drawn_below(seed: str, purpose: str, limit: int) -> int:
    """A number from 0 up to `limit`, which is left out."""
    return int(token(seed, purpose), 16) % limit
