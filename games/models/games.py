"""A game: the engine's state, the commands that made it, and who sat where."""

from django.conf import settings as site_settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .regulars import Regular
from .tables import Table


class Game(models.Model):
    """A game as the database keeps it. The engine's own form of it is a `GameState`."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="games", verbose_name=_("table"))
    #: The table's host, copied so that one index orders their history.
    host = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    rules = models.CharField(_("rules"), max_length=20)
    settings = models.JSONField(default=dict, db_column="options")
    house_rules = models.JSONField(default=list)
    #: The texts of the host's own cards, as they were at the deal.
    own_cards = models.JSONField(default=list)
    #: `engine.save`'s text. It holds every secret.
    state = models.TextField()
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    # These are set when the end is announced, and not before.
    finished_at = models.DateTimeField(_("finished"), null=True)
    winner = models.CharField(_("winner"), max_length=20, blank=True)
    rounds = models.PositiveIntegerField(default=0)
    #: The phrases that the end told everyone, besides the cards.
    disclosed = models.JSONField(default=list)

    nights_open = models.BooleanField(default=False)
    #: Whether its seats' hands and answers have been counted, as far as its nights allow.
    counted = models.BooleanField(default=False)
    #: The secret in the read-only link; empty when there is none.
    share_token = models.CharField(max_length=32, blank=True, db_index=True)

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        indexes = [
            models.Index("host", models.F("finished_at").desc(), name="history_of_a_host"),
            models.Index(
                fields=["host", "finished_at"],
                condition=models.Q(counted=False),
                name="games_to_count",
            ),
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"


class JournalEntry(models.Model):
    """A command that was applied, at the wall time that the engine was given."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="journal")
    at = models.FloatField()
    command = models.TextField()

    def __str__(self) -> str:
        return f"entry #{self.pk}"


class Seat(models.Model):
    """A regular's place in one game, and how it ended for them."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    regular = models.ForeignKey(Regular, models.RESTRICT, related_name="seats", db_index=False)
    #: The phone on which it was played, if that was not the regular's own.
    borrowed_device = models.CharField(max_length=64, blank=True, db_index=True)
    number = models.PositiveSmallIntegerField()
    dealt = models.CharField(max_length=30)
    #: The card held now, and its faction.
    card = models.CharField(max_length=30)
    faction = models.CharField(max_length=20)
    dead = models.BooleanField(default=False)
    left = models.BooleanField(default=False)
    won = models.BooleanField(default=False)
    #: The title's key, and the phrase that says why.
    title = models.CharField(max_length=40, blank=True)
    reason = models.JSONField(null=True)
    # These are set when the game is `counted`.
    hands = models.PositiveIntegerField(default=0)
    hands_on_pack = models.PositiveIntegerField(default=0)
    answers = models.PositiveIntegerField(default=0)
    right_answers = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("game", "number", name="one_seat_a_number")]
        indexes = [models.Index(fields=["regular", "-game"], name="games_of_a_regular")]

    def __str__(self) -> str:
        return f"seat {self.number}"
