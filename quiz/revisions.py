"""What the questions used to say, so that nothing puts it back unnoticed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from django.contrib.contenttypes.models import ContentType

from quiz.models import FormerQuestion, Question
from quiz.spreadsheets.columns import COLUMNS


def lock_bank() -> None:
    """Wait for every other writer of questions, and keep them out until this transaction ends."""
    # This is the one row that is sure to exist, whatever the bank holds.
    kind = ContentType.objects.get_for_model(Question)
    ContentType.objects.select_for_update(no_key=True).filter(pk=kind.pk).exists()


def keep_former_states(questions: Iterable[Question]) -> None:
    """Call it before these questions are changed or deleted."""
    formers = (
        FormerQuestion(key=each.key.lower(), cells={c: getattr(each, c) for c in COLUMNS})
        for each in questions
    )
    FormerQuestion.objects.bulk_create(formers, batch_size=300)


def former_states() -> dict[str, list[FormerQuestion]]:
    """Each question's former states, oldest first, by its key in lower case."""
    found = defaultdict(list)
    for former in FormerQuestion.objects.order_by("pk"):
        found[former.key].append(former)
    return dict(found)


def once_held(past: Sequence[FormerQuestion], column: str, cell: str) -> bool:
    return any(former.cells.get(column) == cell for former in past)


def written_at(past: Sequence[FormerQuestion], column: str, cell: str) -> datetime | None:
    """When that column came to hold this cell, unless it always has."""
    others = [former for former in past if former.cells.get(column) != cell]
    return others[-1].replaced_at if others else None
