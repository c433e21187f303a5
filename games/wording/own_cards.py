"""A host's own cards. What the host wrote is never translated."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.engine import OWN_KEYS, PACK, OwnCardText

from .book import Book

#: Beyond their own game, where only their keys are known, they all go by one name.
PHRASES: Book = {
    **{f"card.{key}.name": _("A host’s own card") for key in OWN_KEYS},
    **{f"card.{key}.epithet": _("the host’s own card") for key in OWN_KEYS},
    "own.hunts": _("This card wakes and hunts with the pack, and wins with it."),
    "own.by_correction": _("Apply its effect, if any, by a correction in the menu."),
    "own.after": _("%(card)s goes back to sleep."),
    "verb.choose": _("Choose"),
    "night.own": _("Night %(number)s: %(by)s (%(term)s) pointed to %(who)s."),
}


def book_of(text: OwnCardText) -> Book:
    typed = {
        f"card.{text.card}.name": text.name,
        f"card.{text.card}.rule": text.rule,
        f"briefing.card.{text.card}": text.rule,
        f"coach.card.{text.card}": f"{text.name}. {text.rule}",
        f"step.own_{text.slot}": text.name,
        f"own_{text.slot}.say": text.line,
    }
    # A sentence has blanks, and what was typed has none.
    book: Book = {key: sentence.replace("%", "%%") for key, sentence in typed.items()}
    if text.faction == PACK:
        coaching = f"coach.card.{text.card}"
        book[coaching] = format_lazy("{} {}", book[coaching], PHRASES["own.hunts"])
    return book
