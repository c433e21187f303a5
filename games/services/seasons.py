"""Naming a stretch of days, for its standings."""

from datetime import date

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Regular, Season
from games.tables.names import likeness
from games.tables.refusals import Refusal

from .changes import lock_tables_of
from .counting import count_again

MOST_SEASONS = 100


@transaction.atomic
def save_season(
    host_id: int, season_id: int | None, name: str, first_day: date, last_day: date | None
) -> Season:
    """Change that season or, with none, add one. Its days are those of the active time zone."""
    # The host's row is the lock for which the same form, sent again, waits.
    User.objects.select_for_update(no_key=True).get(pk=host_id)
    lock_tables_of(host_id)
    seasons = list(Season.objects.filter(host=host_id))
    for other in seasons:
        if other.pk != season_id and likeness(other.name) == likeness(name):
            if season_id is None and (other.first_day, other.last_day) == (first_day, last_day):
                return other
            raise Refusal(_("You already have a season with that name."))
    if season_id is None and len(seasons) >= MOST_SEASONS:
        raise Refusal(
            _("You have %(number)s seasons. Delete one first.") % {"number": MOST_SEASONS}
        )
    season = next((each for each in seasons if each.pk == season_id), Season(host_id=host_id))
    if (season.first_day, season.last_day) != (first_day, last_day):
        season.first_day, season.last_day = first_day, last_day
        season.zone = timezone.get_current_timezone_name()
        count_again(Regular.objects.filter(host=host_id))
    season.name = name
    season.save()
    return season


@transaction.atomic
def delete_season(host_id: int, season_id: int) -> None:
    """Its games stay."""
    lock_tables_of(host_id)
    Season.objects.filter(host=host_id, pk=season_id).delete()
