"""What a game needs from the bank: questions to ask, and a place to report how they went."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import TypedDict

from django.db import transaction
from django.db.models import F, QuerySet

from quiz.models import Question, Status, Theme
from quiz.texts import CHOICES

THEMES = dict(Theme.choices)


class Text(TypedDict):
    question: str
    choices: list[str]  # The right one first.
    explanation: str


@dataclass(frozen=True)
class DrawnQuestion:
    """A copy of a question, in plain values. `texts` holds only the languages that it has."""

    key: str
    theme: str
    source: str
    texts: dict[str, Text]


def available(themes: Iterable[str]) -> set[str]:
    """The keys of the questions that can be drawn."""
    return set(_published(themes).values_list("key", flat=True))


def draw(
    count: int, *, themes: Iterable[str], seen: Sequence[str], random: Random
) -> list[DrawnQuestion]:
    """Up to `count` different questions, in the order in which to ask them.

    `seen` holds the keys that the table has been asked, oldest first. The questions that it has
    not seen come first, with the themes taking turns; then those seen least often and, among
    them, longest ago.
    """
    published = _published(themes)
    theme_of = dict(published.order_by("key").values_list("key", "theme"))
    times = Counter(key for key in seen if key in theme_of)
    last = {key: moment for moment, key in enumerate(seen)}
    again = sorted(times, key=lambda key: (times[key], last[key]))
    keys = [*_unseen_in_turns(theme_of, seen, random), *again][: max(count, 0)]
    # An editor may retire one between the two queries.
    questions = {question.key: question for question in published.filter(key__in=keys)}
    return [_copy(questions[key]) for key in keys if key in questions]


@transaction.atomic
def report(totals: Mapping[str, tuple[int, int]]) -> None:
    """Add a finished game's (answers, right answers) by key. Deleted questions are ignored."""
    # In one order for all, so that two games that end together cannot deadlock.
    for key, (answers, right) in sorted(totals.items()):
        Question.objects.filter(key=key).update(
            answers=F("answers") + answers, right_answers=F("right_answers") + right
        )


def _published(themes: Iterable[str]) -> QuerySet[Question]:
    return Question.objects.filter(status=Status.PUBLISHED, theme__in=list(themes))


def _unseen_in_turns(theme_of: Mapping[str, str], seen: Sequence[str], random: Random) -> list[str]:
    asked = set(seen)
    unseen = [key for key in theme_of if key not in asked]
    random.shuffle(unseen)
    piles: dict[str, list[str]] = {}
    for key in unseen:
        piles.setdefault(theme_of[key], []).append(key)
    # The turns go on from the table's last game, or short games would miss a theme by chance.
    last = {theme_of[key]: moment for moment, key in enumerate(seen) if key in theme_of}
    order = sorted(piles, key=lambda theme: last.get(theme, -1))
    return [key for turn in zip_longest(*(piles[theme] for theme in order)) for key in turn if key]


def _copy(question: Question) -> DrawnQuestion:
    texts = {
        language: Text(
            question=parts["question"],
            choices=[parts[choice] for choice in CHOICES],
            explanation=parts["explanation"],
        )
        for language, parts in question.texts().items()
    }
    return DrawnQuestion(question.key, question.theme, question.source, texts)
