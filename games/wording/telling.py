"""A script in the words of one round of one game: the storyteller's, or the plain ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING
from zlib import crc32

from games.engine import Line, Phrase

from .storyteller import HEADS_DOWN, VARIANTS
from .words import Words

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

#: The storyteller has so many calls, which take turns.
CALLS = 2
NIGHTFALL = "nightfall.say"


class Voice(StrEnum):
    """Whose line it is."""

    ALOUD = "aloud"
    SECRET = "secret"
    #: The room answers the storyteller's call.
    CHORUS = "chorus"


@dataclass(frozen=True)
class ToldLine:
    voice: Voice
    text: str
    phrase: Phrase
    coaching: bool = False


@dataclass(frozen=True)
class Telling:
    """Variants are chosen from these fields alone, and the whole room knows them all."""

    plain: bool
    #: Tells this game from the others, so that two do not open with the same words.
    game: str
    round: int

    def say(self, words: Words, phrase: Phrase) -> str:
        """A line's variants take turns, so none is said two rounds running."""
        variants = _variants(words, phrase.name)
        if self.plain or not variants:
            return words.say(phrase)
        first = crc32(f"{self.game}/{phrase.name}".encode())
        return words.fill(variants[(first + self.round) % len(variants)], phrase)

    def lines(self, words: Words, script: Iterable[Line]) -> list[ToldLine]:
        """The script, with the storyteller's call before each nightfall."""
        told = []
        for line in script:
            phrase = line.phrase
            if phrase.name == NIGHTFALL:
                told += self.call(words, self.round + 1)
            if line.secret:
                told.append(ToldLine(Voice.SECRET, words.say(phrase), phrase, line.coaching))
            else:
                told.append(ToldLine(Voice.ALOUD, self.say(words, phrase), phrase, line.coaching))
        return told

    def prologue(self, words: Words) -> list[ToldLine]:
        if self.plain:
            return []
        lesson = [_line(words, "story.lesson")] if words.has("story.lesson") else []
        return [*lesson, *self.call(words, 0), _line(words, "story.prologue")]

    def call(self, words: Words, night: int) -> list[ToldLine]:
        """The call that opens that night, and its answer, in a story that has them."""
        # The first night repeats the call that the prologue has just taught.
        turn = max(night - 1, 0) % CALLS
        if self.plain or not words.has(f"story.call.{turn}"):
            return []
        return [
            _line(words, f"story.call.{turn}"),
            _line(words, f"story.answer.{turn}", Voice.CHORUS),
        ]


def wordings_of(words: Words, phrase: Phrase) -> list[str]:
    """All that `Telling.say` may make of it."""
    variants = _variants(words, phrase.name)
    return [words.say(phrase), *(words.fill(variant, phrase) for variant in variants)]


def _variants(words: Words, key: str) -> tuple["StrOrPromise", ...]:
    if words.no_host and key in HEADS_DOWN[words.rules]:
        return HEADS_DOWN[words.rules][key]
    return () if words.rewords(key) else VARIANTS[words.rules].get(key, ())


def _line(words: Words, key: str, voice: Voice = Voice.ALOUD) -> ToldLine:
    return ToldLine(voice, words.term(key), Phrase(key))
