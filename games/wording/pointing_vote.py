"""The vote at which everyone points at once."""

from django.utils.translation import gettext_lazy as _, ngettext_lazy

from .book import Book

PHRASES: Book = {
    "moment.vote": _("The vote"),
    "moment.tie": _("A tie"),
    "barred.not_tied": _("not tied"),
    "verb.open_vote": _("Open the vote"),
    "step.vote": _("The vote"),
    "vote.say": _("On three, point to the player you would condemn. You may abstain."),
    "vote.second": _("A second vote, against %(who)s only. On three, point."),
    "countdown.vote": _("On three, point!"),
    "countdown.second_vote": _("A second vote. On three, point!"),
    "verb.totals": _("Totals"),
    "verb.totals.go": _("See the result"),
    "verb.hands": _("Hand by hand"),
    "verb.hands.go": _("See the result"),
    "verb.hands.hint": _("Tap a suspect."),
    "verb.refuse": _("Acquit all"),
    "step.count": _("The result"),
    "vote.tally": ngettext_lazy(
        "%(who)s: %(number)s vote.", "%(who)s: %(number)s votes.", "number"
    ),
    "count.condemns": _("Confirming condemns %(who)s."),
    "count.no_hands": _("No hand was raised: nobody will be condemned."),
    "count.tied_again": _("%(who)s are tied again: nobody will be condemned."),
    "count.second_vote": _("%(who)s are tied: a second vote will follow."),
    "vote.tied": _("%(who)s are tied."),
    "vote.nobody": _("Nobody is condemned today."),
    "hands.first": _("%(by)s voted against %(who)s."),
    "hands.second": _("In the second vote, %(by)s voted against %(who)s."),
}
