"""The questions that come with Lougawou, loaded at every start."""

from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import transaction

from quiz.importing import cells_of, digest_of, plan_import, store
from quiz.models import Question, ShippedQuestion
from quiz.revisions import lock_bank
from quiz.spreadsheets.sheets import FileRefused

BANK = Path(settings.FIXTURE_DIRS[0]) / "questions.csv"


@transaction.atomic
def load_bank(path: Path) -> None:
    """Add the questions never shipped before, and correct those that no editor has touched."""
    recorded = dict(ShippedQuestion.objects.values_list("key", "digest"))
    news = [each for each in _questions_in(path) if recorded.get(each.key) != _digest(each)]
    if not news:
        return
    lock_bank()
    current = {question.key.lower(): _digest(question) for question in Question.objects.all()}
    # Both are None for a new key. For a deleted or edited question, they differ.
    untouched = [each for each in news if current.get(each.key.lower()) == recorded.get(each.key)]
    store(untouched)
    # A key that an editor took first is recorded too, or deleting theirs would bring in ours.
    noted = {each.key: each for each in news if each.key not in recorded}
    noted |= {each.key: each for each in untouched}
    ShippedQuestion.objects.bulk_create(
        [ShippedQuestion(key=key, digest=_digest(question)) for key, question in noted.items()],
        update_conflicts=True,
        unique_fields=["key"],
        update_fields=["digest"],
    )


def _questions_in(path: Path) -> list[Question]:
    try:
        return [change.question for change in plan_import(path.read_bytes(), bank=[]).new]
    except (OSError, FileRefused) as error:
        raise ImproperlyConfigured(f"Cannot load the questions in {path}: {error}") from error


def _digest(question: Question) -> str:
    return digest_of(cells_of(question))
