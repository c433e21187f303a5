"""The prizes that a host gives by hand after a game."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import get_language, gettext_lazy as _

from .games import Seat

LONGEST_WORDING = 80


class Worded(models.Model):
    """A short text in one language at least."""

    #: One for each language, in the order in which they stand in for a missing one.
    TEXT_FIELDS = ("text_en", "text_fr")

    text_en = models.CharField(_("in English"), max_length=LONGEST_WORDING, blank=True)
    text_fr = models.CharField(_("in French"), max_length=LONGEST_WORDING, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.text_in(get_language())

    @property
    def texts(self) -> dict[str, Any]:
        """By field."""
        return {name: getattr(self, name) for name in self.TEXT_FIELDS}

    def text_in(self, language: str) -> str:
        """In that language if it is worded in it, or else in one in which it is."""
        return getattr(self, f"text_{language}", "") or next(filter(None, self.texts.values()), "")

    def clean(self) -> None:
        if not any(self.texts.values()):
            raise ValidationError(_("Word it in one language at least."))


class Distinction(Worded):
    """One that every host can pick from."""

    class Meta:
        verbose_name = _("distinction")
        verbose_name_plural = _("distinctions")
        ordering = ("pk",)


class GivenDistinction(Worded):
    """A distinction that was given, in its own copy of the words."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="distinctions")

    class Meta:
        db_table = "games_award"
        default_permissions = ()
