"""What the host needs, to say whether someone new under a known name is that regular."""

from dataclasses import dataclass

from django.utils import timezone

from games.history.sums import counting
from games.models import Regular
from games.tables.loading import LoadedTable
from games.tables.roster import namesakes_of

#: A name that more regulars than this share is left to the roster's page.
MOST_OFFERED = 3


@dataclass(frozen=True)
class Candidate:
    regular: int
    games: int
    #: In days, since a push knows no time zone to give a date in.
    absent_for: int
    #: The name of the last table at which they sat, if it has one.
    table: str


@dataclass(frozen=True)
class NamesakeQuestion:
    person: int
    name: str
    candidates: tuple[Candidate, ...]


def namesake_questions(loaded: LoadedTable) -> tuple[NamesakeQuestion, ...]:
    """For the host alone."""
    here = [person.regular_id for person in loaded.people]
    questions = []
    for person in loaded.people:
        if person.unconfirmed:
            known = namesakes_of(person.regular).exclude(pk__in=here)[:MOST_OFFERED]
            if candidates := tuple(map(_candidate, known)):
                questions.append(NamesakeQuestion(person.pk, person.name, candidates))
    return tuple(questions)


def _candidate(regular: Regular) -> Candidate:
    days = max(0, round((timezone.now() - regular.seen_at).total_seconds() / 86_400))
    table = regular.places.order_by("-pk").values_list("table__name", flat=True).first()
    return Candidate(regular.pk, counting(regular.seats.all()).count(), days, table or "")
