"""What a host keeps from one evening to the next: their own cards, and their presets."""

from django.conf import settings as site_settings
from django.db import models


class OwnCard(models.Model):
    """A card that a host wrote. Each game that is dealt it keeps a copy."""

    LONGEST_NAME = 30
    LONGEST_RULE = 300
    LONGEST_LINE = 120

    host = models.ForeignKey(site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME)
    faction = models.CharField(max_length=20)
    rule = models.CharField(max_length=LONGEST_RULE)
    emblem = models.CharField(max_length=20)
    #: On which nights, with what words, and to point at how many players.
    called = models.CharField(max_length=20)
    line = models.CharField(max_length=LONGEST_LINE, blank=True)
    points = models.PositiveSmallIntegerField(default=1)

    class Meta:
        default_permissions = ()
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name


class Preset(models.Model):
    """A deck with its settings, under a name."""

    LONGEST_NAME = 40

    host = models.ForeignKey(site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME)
    rules = models.CharField(max_length=20)
    #: How many of each card, and for how many players. With none, the deck is the suggested one.
    picks = models.JSONField(null=True)
    players = models.PositiveSmallIntegerField(null=True)
    own_cards = models.ManyToManyField(OwnCard, related_name="presets")
    settings = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name
