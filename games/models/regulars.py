"""A host's roster: who their players are, whatever the table and whatever the phone."""

from django.conf import settings
from django.db import models
from django.utils import timezone


class Regular(models.Model):
    """Someone who has sat at one of a host's tables. Their games are theirs through `Seat`."""

    #: Only a demo made before the server had an owner has none.
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="regulars"
    )
    #: The only copy: tables and games refer to the regular.
    name = models.CharField(max_length=40)
    #: The name without its case, accents and hyphens, which SQLite cannot ignore by itself.
    search_key = models.TextField()
    #: From corrections and merges, so that erasing finds them in what the host has written.
    former_names = models.JSONField(default=list)
    #: Made at a demo or a rehearsal, and so kept off the roster.
    practice = models.BooleanField(default=False)
    #: Their name is a stand-in, for good.
    erased = models.BooleanField(default=False)
    #: When they last took a place at a table.
    seen_at = models.DateTimeField(default=timezone.now)
    #: Those of whom the host has said that they are someone else.
    distinct_from = models.ManyToManyField("self")
    #: Whether their tallies are up to date.
    counted = models.BooleanField(default=True)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index("host", "search_key", name="roster_by_name"),
            models.Index("host", condition=models.Q(counted=False), name="regulars_to_count"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def on_roster(self) -> bool:
        return not (self.practice or self.erased)


class KnownPhone(models.Model):
    """A phone on which a regular has joined a table. It never opens a seat."""

    regular = models.ForeignKey(Regular, models.CASCADE, related_name="phones")
    device = models.CharField(max_length=64, db_index=True)
    #: True for the last of the host's regulars to have joined on it, whose games it may read.
    own = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint("regular", "device", name="known_once")]
        default_permissions = ()

    def __str__(self) -> str:
        return f"a phone of regular #{self.regular_id}"
