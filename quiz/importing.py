"""What a file would do to the bank, and doing it: all of it or nothing."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from quiz import revisions
from quiz.models import FormerQuestion, Question
from quiz.spreadsheets.columns import COLUMNS, VALUES
from quiz.spreadsheets.reading import RowCells, read
from quiz.spreadsheets.sheets import FileRefused
from quiz.texts import comparable


@dataclass(frozen=True)
class Change:
    """One row. `question` is unsaved, and `before` is the bank's question of that key, if any."""

    place: str
    question: Question
    before: Question | None
    past: Sequence[FormerQuestion] = ()

    def differences(self) -> list[tuple[str, str, str]]:
        """The (column, old, new) of each cell that changes in an existing question."""
        if not self.before:
            return []
        cells = zip(COLUMNS, cells_of(self.before), cells_of(self.question), strict=True)
        return [(column, old, new) for column, old, new in cells if old != new]

    def undoes(self, column: str) -> bool:
        """Whether the row puts back, in that column, something that has since been replaced."""
        return revisions.once_held(self.past, column, getattr(self.question, column))

    @property
    def undoes_work(self) -> bool:
        """Whether the row is older than an edit, or than the question's deletion."""
        if not self.before:
            return bool(self.past)
        return any(self.undoes(column) for column, _old, _new in self.differences())


@dataclass(frozen=True)
class Plan:
    """What importing a file would do, row by row. Nothing is written before `apply`."""

    new: list[Change]
    changed: list[Change]
    unchanged: list[Change]
    notices: list[str]

    @property
    def undoing(self) -> list[Change]:
        return [change for change in (*self.changed, *self.new) if change.undoes_work]

    def keeping_newer_work(self) -> "Plan":
        """The same, without the rows that would undo any."""
        return replace(
            self,
            new=[change for change in self.new if not change.undoes_work],
            changed=[change for change in self.changed if not change.undoes_work],
        )

    @transaction.atomic
    def apply(self) -> None:
        """Raises FileRefused, having written nothing, if one of its questions has changed since."""
        changes = [*self.new, *self.changed]
        revisions.lock_bank()
        now = {cells[0].lower(): list(cells) for cells in Question.objects.values_list(*COLUMNS)}
        for change in changes:
            if now.get(change.question.key.lower()) != (change.before and cells_of(change.before)):
                raise FileRefused(
                    _("Someone changed these questions during the import. Try again.")
                )
        store(change.question for change in changes)

    def digest(self) -> str:
        """Differs if the same file would now do something else."""
        new = [cells_of(change.question) for change in self.new]
        changed = [(each.question.key, each.differences()) for each in self.changed]
        return digest_of([new, changed, [each.place for each in self.undoing]])

    def summary(self) -> str:
        return _("New: %(new)d. Changed: %(changed)d. Unchanged: %(unchanged)d.") % {
            "new": len(self.new),
            "changed": len(self.changed),
            "unchanged": len(self.unchanged),
        }


def plan_import(
    content: bytes, file_name: str = "", bank: Iterable[Question] | None = None
) -> Plan:
    """Writes nothing. Raises FileRefused with the problems of every row."""
    contents = read(content, file_name)
    planner = _Planner(Question.objects.all() if bank is None else bank)
    # Rows with a key go first, so that a keyless copy of one is found wherever it is.
    for row in sorted(contents.rows, key=lambda row: not row.cells.get("key")):
        if not row.problems:
            planner.add(row)
    if problems := [problem for row in contents.rows for problem in row.problems]:
        raise FileRefused(*problems)
    plan = Plan([], [], [], contents.notices)
    pasts = revisions.former_states() if bank is None else {}
    for row in contents.rows:
        change = planner.changes[row.place]
        change = replace(change, past=pasts.get(change.question.key.lower(), ()))
        if not change.before:
            plan.new.append(change)
        else:
            (plan.changed if change.differences() else plan.unchanged).append(change)
    return plan


def store(questions: Iterable[Question]) -> None:
    """Add these unsaved questions, or rewrite those of the same key, whose totals are kept."""
    by_key = {question.key: question for question in questions}
    revisions.keep_former_states(Question.objects.in_bulk(by_key, field_name="key").values())
    Question.objects.bulk_create(
        by_key.values(),
        batch_size=500,
        update_conflicts=True,
        unique_fields=["key"],
        update_fields=[column for column in COLUMNS if column != "key"],
    )


def cells_of(question: Question) -> list[str]:
    return [str(getattr(question, column)) for column in COLUMNS]


def digest_of(values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()


class _Planner:
    """Matches rows with the bank's questions, and notes each row's faults in its row."""

    def __init__(self, bank: Iterable[Question]) -> None:
        self.changes: dict[str, Change] = {}
        self._by_key = {question.key.lower(): question for question in bank}
        self._by_identity: dict[str, set[str]] = {}
        for key, question in self._by_key.items():
            for identity in _identities(question):
                self._by_identity.setdefault(identity, set()).add(key)
        self._row_of_key: dict[str, str] = {}
        self._row_of_identity: dict[str, str] = {}

    def add(self, row: RowCells) -> None:
        key = row.cells.get("key") or self._key_for(row)
        if row.problems:
            return
        if earlier := self._row_of_key.get(key.lower()):
            reason = _("The key %(key)s is used twice (%(other)s).")
            row.fault(reason % {"key": key, "other": earlier})
            return
        before = self._by_key.get(key.lower())
        question = _merged(row, before)
        question.key = before.key if before else key
        _validate(row, question, is_new=not before)
        self._row_of_key[key.lower()] = row.place
        self._row_of_identity |= dict.fromkeys(_identities(question), row.place)
        self.changes[row.place] = Change(row.place, question, before)

    def _key_for(self, row: RowCells) -> str:
        """The key of the question that a keyless row stands for."""
        identities = _identities(Question(**row.cells))
        for identity in identities:
            if earlier := self._row_of_identity.get(identity):
                row.fault(_("This question appears twice (%(other)s).") % {"other": earlier})
                break
        # The key is made from the text, so that the row finds its question even after a rewording.
        own = [f"q-{digest_of(identity)[:10]}" for identity in identities or [row.place]]
        alike = sorted({key for each in identities for key in self._by_identity.get(each, ())})
        known = [key for key in own if key in self._by_key]
        if len(alike) > 1 and not known:
            reason = _("This matches several questions: %(keys)s. Give it one of their keys.")
            row.fault(reason % {"keys": ", ".join(alike)})
        return [*known, *alike, *own][0]


def _identities(question: Question) -> list[str]:
    """Two questions are one if, in either language, they ask the same and expect the same."""
    return [
        f"{language}\n{comparable(parts['question'])}\n{comparable(parts['right'])}"
        for language, parts in question.texts().items()
        if parts["question"]
    ]


def _merged(row: RowCells, before: Question | None) -> Question:
    """Only a row that names its question by key can erase a text with an empty cell."""
    cells = dict(zip(COLUMNS, cells_of(before), strict=True)) if before else {}
    for column, text in row.cells.items():
        if text or column == "theme" or (row.cells.get("key") and column not in VALUES):
            cells[column] = text
    return Question(**cells)


def _validate(row: RowCells, question: Question, *, is_new: bool) -> None:
    reasons: dict[str, str] = {}
    # Work is taken to be unfinished on purpose only where the file says so.
    if is_new and not row.cells.get("status"):
        reasons = question.obstacles()
    try:
        question.full_clean(validate_unique=False, validate_constraints=False)
    except ValidationError as error:
        reasons |= {column: messages[0] for column, messages in error.message_dict.items()}
    for column in COLUMNS:
        if column in reasons:
            row.fault(reasons[column], column)
