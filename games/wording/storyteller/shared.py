"""The variants that suit any story."""

from django.utils.translation import gettext_lazy as _

from games.wording.book import Variants

VARIANTS: Variants = {
    "turned": (
        _("Let us turn %(who)s’s card: %(card)s."),
        _("And who was %(who)s? The card says: %(card)s."),
        _("%(who)s has no secret left: %(card)s."),
        _("Here is what %(who)s was hiding: %(card)s."),
    ),
    "own.after": (
        _("%(card)s has chosen, and sleeps."),
        _("%(card)s slips back into the dark, and sleeps."),
        _("%(card)s keeps that secret, and sleeps."),
        _("%(card)s has done the night’s work, and sleeps."),
    ),
}
