"""What the phones ask, with no host or at a vote, and the phrases that having no host rewords."""

from django.utils.translation import gettext_lazy as _

from .book import Book

PHRASES: Book = {
    "setting.no_host": _("Who runs the game"),
    "setting.no_host.0": _("A host, at this console"),
    "setting.no_host.1": _("The app: everyone plays"),
    "setting.long_waves": _("Time to answer at night"),
    "setting.long_waves.0": _("Up to 45 seconds"),
    "setting.long_waves.1": _("Twice as long"),
    "setting.phone_votes": _("Votes"),
    "setting.phone_votes.0": _("By a show of hands"),
    "setting.phone_votes.1": _("On the phones"),
}

#: By rule set, what is written in place of a phrase that speaks of a host or of closed eyes.
REWORDED: dict[str, Book] = {"lougawou": {}, "werewolves": {}}
