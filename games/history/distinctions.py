"""Distinctions, as pages show them."""

from dataclasses import dataclass
from typing import Self

from django.conf import settings

from games.models import Distinction, GivenDistinction


@dataclass(frozen=True)
class DistinctionText:
    """A distinction that can be given, or one that was, with its text in every language."""

    pk: int
    texts: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, row: Distinction | GivenDistinction) -> Self:
        return cls(row.pk, tuple((code, row.text_in(code)) for code, _name in settings.LANGUAGES))

    def text_in(self, language: str) -> str:
        return dict(self.texts)[language]


def distinctions_on_offer() -> tuple[DistinctionText, ...]:
    return tuple(map(DistinctionText.of, Distinction.objects.all()))
