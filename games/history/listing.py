"""Finding past games."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django import forms
from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext_lazy as _

from games import engine
from games.models import Game, Purpose, Regular, Seat, Table
from games.tables.access import finished_games, seats_of_phone
from games.tables.roster import LONGEST_SEARCH, matching
from games.wording import BOOKS, Words

Row = TypeVar("Row")

PAGE = 12
#: For a list of people.
LONG_PAGE = 30
TABLES_OFFERED = 50
#: From this many games on, a player's are not listed by their ids.
MANY_GAMES = 500


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: list[Row]
    number: int
    more: bool


def page_of(rows: QuerySet[Any], asked: str | None, size: int = PAGE) -> Page[Any]:
    return page_from(lambda start, stop: rows[start:stop], asked, size)


def page_from(rows: Callable[[int, int], Iterable[Row]], asked: str | None, size: int) -> Page[Row]:
    """The page asked for, or the first. It has no total, which would slow as the rows grow."""
    number = max(1, int(asked)) if asked and asked.isdecimal() and len(asked) < 7 else 1
    found = list(rows((number - 1) * size, number * size + 1))
    return Page(found[:size], number, len(found) > size)


def past_games() -> QuerySet[Game]:
    """Every finished game but the rehearsals, the latest first."""
    return finished_games().exclude(table__purpose=Purpose.REHEARSAL).order_by("-finished_at")


def games_played_on(device: str) -> QuerySet[Game]:
    """That phone's past games. A browser with no cookie gets none, not those of the phoneless."""
    return past_games().filter(pk__in=seats_of_phone(device).values("game"))


def tables_of(host: User) -> QuerySet[Table]:
    """All of the host's but the rehearsals, the latest used first."""
    return Table.objects.filter(host=host).exclude(purpose=Purpose.REHEARSAL).order_by("-active_at")


def _sides() -> list[tuple[str, str]]:
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for rules, book in BOOKS.items():
        for key in book:
            if key.startswith("side."):
                names[key.removeprefix("side.")][Words(rules).term(key)] = None
    return [(side, " / ".join(each)) for side, each in names.items()]


class HistoryFilters(forms.Form):
    table = forms.TypedChoiceField(label=_("Table"), required=False, coerce=int)
    player = forms.CharField(label=_("Player"), required=False, max_length=LONGEST_SEARCH)
    rules = forms.ChoiceField(label=_("Rules"), required=False)
    winner = forms.ChoiceField(label=_("Winner"), required=False)
    since = forms.DateField(
        label=_("From"), required=False, widget=forms.DateInput({"type": "date"})
    )
    until = forms.DateField(label=_("To"), required=False, widget=forms.DateInput({"type": "date"}))

    def __init__(self, host: User, data: Any) -> None:
        super().__init__(data, label_suffix="")
        self.host = host
        own = tables_of(host)
        tables = list(own[:TABLES_OFFERED])
        if (asked := data.get("table", "")).isdecimal() and len(asked) < 10:
            tables += [table for table in own.filter(pk=asked) if table not in tables]
        offered: dict[str, list[Any]] = {
            "table": [(table.pk, str(table)) for table in tables],
            "rules": [(key, Words(key).term(f"rules.{key}")) for key in engine.RULE_SETS],
            "winner": _sides(),
        }
        for name, choices in offered.items():
            self.fields[name].choices = [("", _("Any")), *choices]  # type: ignore[attr-defined]

    def games(self) -> QuerySet[Game]:
        games = past_games().filter(host=self.host)
        if not self.is_valid():
            return games.none()
        lookups = {
            "table": "table",
            "rules": "rules",
            "winner": "winner",
            "since": "finished_at__date__gte",
            "until": "finished_at__date__lte",
        }
        asked = {name: value for name, value in self.cleaned_data.items() if value}
        if player := asked.pop("player", ""):
            games = _played_by(games, matching(Regular.objects.filter(host=self.host), player))
        return games.filter(**{lookups[name]: value for name, value in asked.items()})


def _played_by(games: QuerySet[Game], regulars: QuerySet[Regular]) -> QuerySet[Game]:
    # A rare player's games are found from their seats, and a regular's by reading the newest.
    seats = Seat.objects.filter(regular__in=list(regulars.values_list("pk", flat=True)))
    few = list(seats.values_list("game", flat=True)[:MANY_GAMES])
    if len(few) < MANY_GAMES:
        return games.filter(pk__in=few)
    return games.filter(Exists(seats.filter(game=OuterRef("pk"))))
