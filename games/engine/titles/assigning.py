"""Giving every player one title."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from games.engine.basics.phrases import Phrase, SeatId

from .story import Story


@dataclass(frozen=True)
class Why:
    """What fills the blanks of a title's reason."""

    number: int | None = None
    who: tuple[SeatId, ...] = ()
    card: str = ""


#: Everyone of whom a title's reason is true, the most deserving first.
Claims = Mapping[SeatId, Why]


@dataclass(frozen=True)
class Title:
    """History stores the `key`, so a key that has been released never changes."""

    key: str
    claims: Callable[[Story], Claims]


def title(key: str) -> Callable[[Callable[[Story], Claims]], Title]:
    """Makes a title of the function that finds who has a claim to it."""
    return partial(Title, key)


def ranked(scores: Mapping[SeatId, int], least: int = 1) -> Claims:
    """Those who score at least that much, the highest first."""
    order = sorted(scores, key=lambda seat: (-scores[seat], seat))
    return {seat: Why(scores[seat]) for seat in order if scores[seat] >= least}


def best(scores: Mapping[SeatId, int], least: int = 1) -> Claims:
    """Those whom nobody outscores."""
    return ranked(scores, max([least, *scores.values()]))


def pair(couples: Sequence[Phrase]) -> Claims:
    """Both of each couple, with the other as the reason."""
    return {one: Why(who=(other,)) for each in couples for one, other in (each.who, each.who[::-1])}


def assign_titles(titles: Sequence[Title], story: Story) -> list[tuple[str, Phrase]]:
    """Each seat's title and reason. `titles` come the rarest first, and one must fit everyone.

    This is a largest matching of titles to players, so two share a title only when no unused one
    fits either of them.
    """
    claims = {each.key: each.claims(story) for each in titles}
    held: dict[SeatId, str] = {}

    def place(key: str, tried: set[SeatId]) -> bool:
        """Give the title to a free claimant, or to one whose own can pass to someone else."""
        for seat in sorted(claims[key], key=lambda seat: seat in held):
            if seat not in tried:
                tried.add(seat)
                if seat not in held or place(held[seat], tried):
                    held[seat] = key
                    return True
        return False

    for key in claims:
        place(key, set())
    for seat in story.everyone:
        if seat not in held:
            holders = Counter(held.values())
            held[seat] = min(
                (key for key in claims if seat in claims[key]), key=holders.__getitem__
            )
    return [_reasoned(held[seat], seat, claims[held[seat]][seat]) for seat in story.everyone]


def _reasoned(key: str, seat: SeatId, why: Why) -> tuple[str, Phrase]:
    return key, Phrase(f"title.{key}.why", seat, why.who, why.card, why.number)
