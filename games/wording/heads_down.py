"""The stage's lines for a table with no host, where no eye closes and no hand is raised."""

from django.utils.translation import gettext_lazy as _, ngettext_lazy

from .book import Book

#: By rule set. `games/wording/storyteller/heads_down.py` has their variants.
REWORDED: dict[str, Book] = {
    "lougawou": {
        "nightfall.say": _("Night falls on Saint-Pierre. Heads down, and not a word."),
        "morning.say": _("The sun rises over the bay. Everyone, look up."),
    },
    "werewolves": {
        "dusk.say": _("Night falls on the village. Heads down, and not a word."),
        "daybreak.say": _("The cock crows. Everyone, look up."),
        "trial.tally": ngettext_lazy(
            "%(number)s vote for executing %(who)s.",
            "%(number)s votes for executing %(who)s.",
            "number",
        ),
    },
}
