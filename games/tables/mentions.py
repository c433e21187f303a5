"""Finding a name in what a host has written."""

import re
import unicodedata
from collections.abc import Collection, Iterator

from .names import HYPHENS, letters_of, likeness

#: A letter of a script that puts no space between words: Thai, Lao, Burmese, Khmer, kana, Han.
UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")

Span = tuple[int, int]


def without(text: str, names: Collection[str], stand_in: str, spared: Collection[str] = ()) -> str:
    """Replace each of the names, whatever its case and accents, where it stands by itself.

    It does not in "Jean-Pierre", nor inside a longer name that is `spared`, such as "Jean Paul".
    """
    plain, places = _plain(text)
    found = sorted(_mentions(plain, names), key=lambda span: (span[0], -span[1]))
    kept = list(_mentions(plain, spared)) if found else []
    pieces, done = [], 0
    for start, end in found:
        inside = any(a <= start and end <= b and (a, b) != (start, end) for a, b in kept)
        if places[start] >= done and not inside:
            pieces += [text[done : places[start]], stand_in]
            done = places[end]
    return "".join(pieces) + text[done:]


def _plain(text: str) -> tuple[str, list[int]]:
    """The text without case or accents, and where in it each character comes from, then its end."""
    pieces = [" " if char.isspace() else letters_of(char) or likeness(char) for char in text]
    places = [place for place, piece in enumerate(pieces) for _char in piece]
    return "".join(pieces), [*places, len(text)]


def _mentions(plain: str, names: Collection[str]) -> Iterator[Span]:
    link = f"[{HYPHENS}'._ ]"
    for name in names:
        own = _plain(name)[0]
        parts = [re.escape(part) for part in re.split(link, own) if part] or [re.escape(own)]
        for match in re.finditer(f"(?=({f'{link}*'.join(parts)}))", plain):
            start, end = match.span(1)
            if start < end and not (_runs_on(plain[start::-1]) or _runs_on(plain[end - 1 :])):
                yield start, end


def _runs_on(text: str) -> bool:
    """Whether the word goes on after the first character, at once or across a hyphen."""
    following = text[2:3] if text[1:2] in ("-", "\u2010") else text[1:2]
    return all(
        char and unicodedata.category(char)[0] in "LMN" and not UNSPACED.match(char)
        for char in (text[0], following)
    )
