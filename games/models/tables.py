"""A room and the people in it, who outlast its games."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.names import search_key


class Purpose(models.TextChoices):
    PLAY = "play"
    #: Practice players' games: shown in the history and marked as such, or kept out of it.
    DEMO = "demo"
    REHEARSAL = "rehearsal"


class Table(models.Model):
    LONGEST_NAME = 60

    # Protected, because the admin's page for deleting a user would list a running game's rows.
    # Only a demo made before the server had an owner has no host.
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

    # The next game. With no `picks`, the deck is the suggested one.
    rules = models.CharField(max_length=20)
    picks = models.JSONField(null=True)
    options = models.JSONField(default=dict)
    themes_left_out = models.JSONField(default=list)

    #: The origin in the QR code, one of `addresses`, which pairs each with its network's name.
    address = models.CharField(max_length=300, blank=True)
    addresses = models.JSONField(default=list)

    #: The languages in which the console and the room's screen have been opened.
    console_languages = models.JSONField(default=list)
    screen_languages = models.JSONField(default=list)
    #: Once the console has been moved, the only device that has it.
    console_device = models.CharField(max_length=64, blank=True)
    #: Whether that device has it by the host's QR code, and so need not be signed in.
    console_lent = models.BooleanField(default=False)
    handover_token = models.CharField(max_length=64, blank=True)
    handover_until = models.DateTimeField(null=True)

    #: The kind of screen that plays the sound, if any, and the one device that does.
    sound_from = models.CharField(max_length=10, blank=True)
    sound_device = models.CharField(max_length=64, blank=True)

    #: Phones that ask for a seat, by device: {"person": id, "language": code}.
    requests = models.JSONField(default=dict)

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
    def is_rehearsal(self) -> bool:
        return self.purpose == Purpose.REHEARSAL

    @property
    def lent_to(self) -> str:
        """The device that has the console without being signed in, if any."""
        return self.console_device if self.console_lent else ""


class Person(models.Model):
    #: How a practice player's device starts. No cookie's hash can.
    PRACTICE = "practice:"

    table = models.ForeignKey(Table, models.CASCADE, related_name="people")
    #: The only copy: games refer to seats, and seats to people.
    name = models.CharField(max_length=40)
    search_key = models.CharField(max_length=16, db_index=True)
    position = models.PositiveIntegerField()
    #: A hash of the phone's secret cookie; empty for someone with no phone.
    device = models.CharField(max_length=64, blank=True, db_index=True)
    language = models.CharField(max_length=8, blank=True)
    #: Their seat in the table's current game.
    seat = models.PositiveSmallIntegerField(null=True)
    #: Gone from the table, but kept for the games that they played.
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    def call(self, name: str) -> None:
        self.name, self.search_key = name, search_key(name)

    @property
    def is_practising(self) -> bool:
        return self.device.startswith(self.PRACTICE)
