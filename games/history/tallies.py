"""Sums as they are kept: one for each regular, season and rule set."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from games.models import Season, Seat, Tally

from .sums import Played, Sums, add_up, played


def tallies_of(host_id: int, regular_ids: Collection[int]) -> list[Tally]:
    """Unsaved, and made from their seats alone."""
    seasons = [(each.pk, *_bounds(each)) for each in Season.objects.filter(host=host_id)]
    groups: dict[tuple[int, int | None, str], list[Played]] = defaultdict(list)
    for seat in played(Seat.objects.filter(regular__in=regular_ids)):
        within = [pk for pk, start, end in seasons if start <= seat.finished_at <= end]
        for season in (None, *within):
            for rules in ("", seat.rules):
                groups[seat.regular, season, rules].append(seat)
    tallies = []
    for (regular, season, rules), seats in groups.items():
        details = vars(add_up(seats))
        tallies.append(
            Tally(
                host_id=host_id,
                regular_id=regular,
                season_id=season,
                rules=rules,
                games=details.pop("games"),
                wins=details.pop("wins"),
                details=details,
            )
        )
    return tallies


def _bounds(season: Season) -> tuple[datetime, datetime]:
    zone, last_day = ZoneInfo(season.zone), season.last_day or date.max
    return (
        datetime.combine(season.first_day, time.min, zone),
        datetime.combine(last_day, time.max, zone),
    )


def sums_of(tally: Tally) -> Sums:
    return Sums(tally.games, tally.wins, **tally.details)


def all_time(regular_ids: Collection[int]) -> dict[int, Sums]:
    """For each of them, under all rule sets."""
    tallies = Tally.objects.filter(regular__in=regular_ids, season=None, rules="")
    return {pk: Sums() for pk in regular_ids} | {each.regular_id: sums_of(each) for each in tallies}
