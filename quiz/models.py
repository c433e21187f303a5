import secrets
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from quiz import publishing
from quiz.texts import LANGUAGES, LIMITS, TEXT_FIELDS, is_garbled, tidy

# A draft may run over the limits of publishing, up to this.
LONGEST_TEXT = 1000


class Theme(models.TextChoices):
    MYTHOLOGY = "mythology", _("Mythology")
    HISTORY = "history", _("History")
    SLAVERY = "slavery", _("Slavery and liberations")
    LANGUAGE = "language", _("Language and traditions")
    CULTURE = "culture", _("Living culture")


class Difficulty(models.TextChoices):
    EASY = "easy", _("Easy")
    MEDIUM = "medium", _("Medium")
    HARD = "hard", _("Hard")


class Status(models.TextChoices):
    DRAFT = "draft", _("Draft")
    PUBLISHED = "published", _("Published")
    RETIRED = "retired", _("Retired")


#: The columns that hold one of a few values.
CHOSEN: dict[str, type[models.TextChoices]] = {
    "theme": Theme,
    "difficulty": Difficulty,
    "status": Status,
}


def readable(column: str, cell: str) -> str:
    """A stored value as the forms show it, in the active language."""
    choices = dict(CHOSEN[column].choices) if column in CHOSEN else {}
    return str(choices.get(cell, cell))


def values_of(column: str) -> str:
    """What a file may hold in one of the `CHOSEN` columns, in the active language."""
    return ", ".join(map(str, CHOSEN[column].labels))


def _text(label: Any) -> "models.CharField[str, str]":
    return models.CharField(label, max_length=LONGEST_TEXT, blank=True)


class Question(models.Model):
    key = models.CharField(
        _("key"),
        max_length=64,
        unique=True,
        blank=True,
        validators=[
            RegexValidator(
                r"^[A-Za-z0-9][A-Za-z0-9._-]*\Z",
                _("A key is made of unaccented letters and digits, joined by - _ or a dot."),
            )
        ],
        help_text=_("Names the question in files, and never changes."),
    )
    theme = models.CharField(_("theme"), max_length=16, choices=Theme)
    difficulty = models.CharField(
        _("difficulty"), max_length=16, choices=Difficulty, default=Difficulty.MEDIUM
    )
    status = models.CharField(
        _("status"),
        max_length=16,
        choices=Status,
        default=Status.DRAFT,
        help_text=_("Only published questions are asked. A draft may be unfinished."),
    )
    source = _text(_("source"))

    question_fr = _text(_("question"))
    right_fr = _text(_("right choice"))
    wrong1_fr = _text(_("wrong choice 1"))
    wrong2_fr = _text(_("wrong choice 2"))
    wrong3_fr = _text(_("wrong choice 3"))
    explanation_fr = _text(_("explanation"))

    question_en = _text(_("question"))
    right_en = _text(_("right choice"))
    wrong1_en = _text(_("wrong choice 1"))
    wrong2_en = _text(_("wrong choice 2"))
    wrong3_en = _text(_("wrong choice 3"))
    explanation_en = _text(_("explanation"))

    # Totals over finished games.
    answers = models.PositiveIntegerField(default=0, editable=False)
    right_answers = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("question")
        verbose_name_plural = _("questions")
        ordering = ["key"]
        constraints = [models.UniqueConstraint(Lower("key"), name="quiz_key_in_any_case")]

    def __str__(self) -> str:
        return self.question_fr or self.question_en or self.key

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = self.key or f"q-{secrets.token_hex(5)}"
        super().save(*args, **kwargs)

    def clean(self) -> None:
        errors = {}
        for name in ("source", *TEXT_FIELDS):
            setattr(self, name, tidy(getattr(self, name)))
            if is_garbled(getattr(self, name)):
                errors[name] = str(
                    _("This holds garbled characters. Retype it, or save the file as CSV UTF-8.")
                )
        if self.status == Status.PUBLISHED:
            errors = self.obstacles() | errors
        elif not (self.question_fr or self.question_en):
            errors = publishing.obstacles({}) | errors
        if errors:
            raise ValidationError(errors)

    def texts(self) -> dict[str, dict[str, str]]:
        """The parts of each language in which anything is written."""
        texts = {
            language: {part: getattr(self, f"{part}_{language}") for part in LIMITS}
            for language in LANGUAGES
        }
        return {language: parts for language, parts in texts.items() if any(parts.values())}

    def obstacles(self) -> dict[str, str]:
        """Why it cannot be published, by field. Empty if it can."""
        return publishing.obstacles(self.texts())

    @classmethod
    def label_of(cls, name: str) -> str:
        """A field's label, with its language if it has one."""
        field = cls._meta.get_field(name)
        assert isinstance(field, models.Field)
        label = capfirst(str(field.verbose_name))
        return f"{label} ({LANGUAGES[name[-2:]]})" if name in TEXT_FIELDS else label


class FormerQuestion(models.Model):
    """A question as it was before a change or its deletion. By these an old file is recognised."""

    #: In lower case.
    key = models.CharField(max_length=64)
    #: The text of each column.
    cells = models.JSONField()
    replaced_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key


class ShippedQuestion(models.Model):
    """A key that a release has brought, and what it brought. Outlives the question."""

    key = models.CharField(max_length=64, primary_key=True)
    digest = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key


class PendingImport(models.Model):
    """An editor's latest file, kept between its preview and its confirmation."""

    editor = models.OneToOneField(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+"
    )
    token = models.CharField(max_length=32)
    name = models.CharField(max_length=255)
    content = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
