"""Turns the engine's keys and values into sentences, in the active language."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from django.utils.translation import get_language, gettext

from games.engine import OwnCardText, Phrase, SeatId

from . import (
    briefing,
    calls,
    common,
    corrections,
    heads_down,
    house_rules,
    lougawou,
    nameless,
    no_host,
    own_cards,
    pelee,
    pointing_vote,
    titles,
    waves,
    werewolves,
)
from .book import Book
from .storyteller import openings

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

logger = logging.getLogger(__name__)

_COMMON = common.PHRASES | pointing_vote.PHRASES | own_cards.PHRASES
#: For each rule set, its own phrases over the common ones.
BOOKS: Mapping[str, Book] = {
    "lougawou": _COMMON
    | lougawou.PHRASES
    | pelee.PHRASES
    | house_rules.LOUGAWOU
    | corrections.LOUGAWOU
    | titles.LOUGAWOU
    | briefing.LOUGAWOU
    | calls.LOUGAWOU
    | no_host.LOUGAWOU
    | waves.LOUGAWOU
    | nameless.LOUGAWOU
    | openings.SAINT_PIERRE,
    "werewolves": _COMMON
    | werewolves.PHRASES
    | house_rules.WEREWOLVES
    | corrections.WEREWOLVES
    | titles.WEREWOLVES
    | calls.WEREWOLVES
    | no_host.WEREWOLVES
    | waves.WEREWOLVES
    | nameless.WEREWOLVES
    | openings.VILLAGE,
}


def join(parts: Iterable[str]) -> str:
    """A list as a sentence has it: "Ana, Ben and Chloé"."""
    *first, last = list(parts) or [""]
    if not first:
        return last
    return gettext("%(first)s and %(last)s") % {"first": ", ".join(first), "last": last}


@dataclass(frozen=True)
class Words:
    """The wording of one game of a rule set, for players with these names in seat order."""

    rules: str
    names: Sequence[str] = ()
    house_rules: tuple[str, ...] = ()
    own_cards: tuple[OwnCardText, ...] = ()
    no_host: bool = False

    @cached_property
    def nameless(self) -> "Words":
        """For what names nobody, and so need not be rendered again when a name changes."""
        return replace(self, names=())

    @cached_property
    def _own_book(self) -> Book:
        """What this game words in its own way."""
        reworded = house_rules.REWORDED[self.rules]
        hostless = [heads_down.REWORDED[self.rules], no_host.REWORDED[self.rules]]
        books = hostless if self.no_host else []
        books += [reworded.get(rule, {}) for rule in self.house_rules]
        books += map(own_cards.book_of, self.own_cards)
        return {key: sentence for book in books for key, sentence in book.items()}

    def has(self, key: str) -> bool:
        return key in BOOKS[self.rules] or key in self._own_book

    def rewords(self, key: str) -> bool:
        """Whether this game has its own sentence for that key."""
        return key in self._own_book

    def own_card(self, card: str) -> OwnCardText | None:
        return next((text for text in self.own_cards if text.card == card), None)

    def term(self, key: str) -> str:
        """A phrase that has no blanks to fill."""
        if self.rewords(key):
            return self.say(Phrase(key))
        return _term(self.rules, key, get_language())

    def who(self, seats: Iterable[SeatId]) -> str:
        return join(self.names[seat] for seat in seats)

    def say(self, phrase: Phrase) -> str:
        """Plain text: templates escape it."""
        try:
            sentence = (self._own_book if self.rewords(phrase.name) else BOOKS[self.rules])[
                phrase.name
            ]
        except KeyError:
            # A bare key on a screen is better than a table that cannot go on.
            logger.exception("A phrase has no wording")
            return phrase.name
        return self.fill(sentence, phrase)

    def fill(self, sentence: "StrOrPromise", phrase: Phrase) -> str:
        """That sentence, with the phrase's values in its blanks."""
        return sentence % {
            "by": "" if phrase.by is None else self.names[phrase.by],
            "who": self.who(phrase.who),
            "players": len(phrase.who),
            "card": phrase.card and self.term(f"card.{phrase.card}.name"),
            "number": phrase.number or 0,
            "term": phrase.term and self.term(phrase.term),
        }


@lru_cache(maxsize=4096)
def _term(rules: str, key: str, language: str) -> str:
    """`language` must be the active one. It is there to tell the cache's entries apart."""
    return Words(rules).say(Phrase(key))
