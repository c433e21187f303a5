"""A table and the people at it, who outlast its games."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .regulars import Regular


class Purpose(models.TextChoices):
    PLAY = "play"
    #: Practice players' games: shown in the history and marked as such, or kept out of it.
    DEMO = "demo"
    REHEARSAL = "rehearsal"


class Table(models.Model):
    """One evening's place. Its row is the lock for itself, its parts and its game."""

    LONGEST_NAME = 60

    # It is protected because the admin's page for deleting a user would list a running game's
    # rows. Only a demo made before the server had an owner has no host.
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        related_name="tables",
        verbose_name=_("host"),
    )
    name = models.CharField(_("name"), max_length=LONGEST_NAME, blank=True)
    #: Empty once the table has expired.
    code = models.CharField(_("code"), max_length=8, blank=True)
    purpose = models.CharField(max_length=10, choices=Purpose, default=Purpose.PLAY)
    #: By the steady clock, because the lobby counts from it.
    opened_at = models.DateTimeField(_("opened"), default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now, db_index=True)
    #: From the form that opened it, so that the same form sent twice opens one table.
    opening_token = models.CharField(max_length=32, blank=True)
    #: Counts every change, so that a late push can be dropped. It never reaches a page.
    version = models.PositiveBigIntegerField(default=0)

    #: The game on the screens; none in the lobby.
    game = models.OneToOneField("Game", models.SET_NULL, null=True, related_name="+")
    #: The game's next deadline, by `clock.now`. The timer finds it here.
    wake_at = models.FloatField(null=True, db_index=True)
    #: Counts the deals. Pages quote it, so that a stale one cannot act on a later game.
    deals = models.PositiveIntegerField(default=0)
    #: How far the host has stepped: through the cards in the lobby, or through the reveal.
    slide = models.PositiveSmallIntegerField(default=0)
    #: The page of the briefing that is on show before the first night, from 1; 0 for none.
    briefing_page = models.PositiveSmallIntegerField(default=0)
    #: Whether the host reads the plain script in place of the storyteller's.
    plain_script = models.BooleanField(default=False)
    #: Whether the room's screen shows tonight's leaderboard, until the next deal.
    leaderboard = models.BooleanField(default=False)
    #: The languages in which the room's screen has been opened.
    screen_languages = models.JSONField(default=list)

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        constraints = [
            models.UniqueConstraint("code", condition=~models.Q(code=""), name="one_table_a_code"),
            models.UniqueConstraint(
                "opening_token", "host", condition=~models.Q(opening_token=""), name="opened_once"
            ),
        ]
        indexes = [
            models.Index("code", name="table_by_code"),
            models.Index("host", models.F("active_at").desc(), name="tables_of_a_host"),
        ]

    def __str__(self) -> str:
        return self.name or self.code or f"#{self.pk}"

    @property
    def is_practice(self) -> bool:
        """Nobody who sits here gets on the roster, and no game counts beyond this table."""
        return self.purpose != Purpose.PLAY

    @property
    def is_rehearsal(self) -> bool:
        return self.purpose == Purpose.REHEARSAL


class Person(models.Model):
    """A regular's place at a table. In a game they are a player, and have a `Seat`."""

    #: How a practice player's device starts. No cookie's hash can.
    PRACTICE = "practice:"

    table = models.ForeignKey(Table, models.CASCADE, related_name="people")
    regular = models.ForeignKey(Regular, models.CASCADE, related_name="places")
    #: New under a known name: the host has yet to say whether they are that regular.
    unconfirmed = models.BooleanField(default=False)
    position = models.PositiveIntegerField()
    #: A hash of the phone's secret cookie; empty for someone with no phone.
    device = models.CharField(max_length=64, blank=True, db_index=True)
    language = models.CharField(max_length=8, blank=True)
    #: Their seat in the table's current game.
    seat = models.PositiveSmallIntegerField(null=True)
    #: They opened the table, so their phone has its controls when it has no host.
    is_opener = models.BooleanField(default=False)
    #: They keep their place, and are dealt nothing until they come back in.
    sitting_out = models.BooleanField(default=False)
    #: They left the last game that they were dealt into, so the next deal warns of them.
    left_game = models.BooleanField(default=False)
    #: They have left the table during a game, and will be removed once it is off the screens.
    leaving = models.BooleanField(default=False)
    #: Gone from the table, but kept so that their name, typed here again, is known for theirs.
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.regular.name

    @property
    def is_practising(self) -> bool:
        return self.device.startswith(self.PRACTICE)
