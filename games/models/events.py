"""A game's log, as keys and seat numbers. History reads these rows, never the saved state."""

from django.db import models

from .games import Game


class EventRow(models.Model):
    """One of the engine's events. Each kind has a table of its own."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    #: Its place in the story, among events of every kind. The deal is at 0.
    position = models.PositiveIntegerField()
    round = models.PositiveIntegerField()
    phase = models.CharField(max_length=10)
    #: Whether the room was told at the time.
    public = models.BooleanField(default=False)
    what = models.CharField(max_length=60)
    actor = models.PositiveSmallIntegerField(null=True)
    targets = models.JSONField(default=list)
    card = models.CharField(max_length=30, blank=True)
    number = models.IntegerField(null=True)
    term = models.CharField(max_length=60, blank=True)

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        return f"event {self.position}"


class CardEvent(EventRow):
    """`card` came into the target's hands: at the deal, or as `what` says."""

    class Meta(EventRow.Meta):
        db_table = "games_card"


class ChoiceEvent(EventRow):
    """A choice made at night, or what came of one."""

    class Meta(EventRow.Meta):
        db_table = "games_nightaction"


class HandEvent(EventRow):
    """`number` votes for the target. `actor` is the voter, where one was entered."""

    class Meta(EventRow.Meta):
        db_table = "games_vote"


class DeathEvent(EventRow):
    """The target died, of the cause that `what` names."""

    class Meta(EventRow.Meta):
        db_table = "games_death"


class OtherEvent(EventRow):
    """Anything else: an election, a tie, a leaving."""

    class Meta(EventRow.Meta):
        db_table = "games_announcement"


AnyEvent = CardEvent | ChoiceEvent | HandEvent | DeathEvent | OtherEvent

#: By the value of the engine's `EventKind`. Importing the engine here would slow every command.
EVENT_MODELS: dict[str, type[AnyEvent]] = {
    "card": CardEvent,
    "choice": ChoiceEvent,
    "death": DeathEvent,
    "hand": HandEvent,
    "note": OtherEvent,
}
