"""Seasons, and the sums from which standings are read."""

from django.conf import settings
from django.db import models

from .regulars import Regular


class Season(models.Model):
    """A named stretch of days. A game belongs to every season in which it ended."""

    LONGEST_NAME = 60

    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=LONGEST_NAME)
    first_day = models.DateField()
    #: None while it has no end.
    last_day = models.DateField(null=True)
    #: The time zone of those days: the host's, when they chose them.
    zone = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()
        ordering = ("-first_day", "-pk")

    def __str__(self) -> str:
        return self.name


class Tally(models.Model):
    """A regular's games, added up. It can always be made again from their seats."""

    #: The regular's host, copied so that one index orders the standings.
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    regular = models.ForeignKey(Regular, models.CASCADE, related_name="tallies")
    #: None for all time.
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+", db_index=False)
    #: Empty for all rule sets together.
    rules = models.CharField(max_length=20, blank=True)
    games = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    #: The other fields of `games.history.sums.Sums`.
    details = models.JSONField()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["host", "season", "rules", "-wins", "-games", "regular"], name="standings"
            )
        ]

    def __str__(self) -> str:
        return f"a tally of regular #{self.regular_id}"
