"""Keeping a host's own cards. Games that have been dealt one keep their copy of it."""

from typing import Any

from django.utils.translation import gettext as _

from games.models import OwnCard
from games.tables.refusals import Refusal

from .changes import changing_decks

MOST_KEPT = 100


def save_card(host_id: int, card_id: int | None, fields: dict[str, Any]) -> OwnCard:
    """Change that card or, with none, add one."""
    with changing_decks(host_id):
        if card_id is None:
            return kept_card(host_id, fields)
        cards = OwnCard.objects.filter(host=host_id, pk=card_id)
        return cards.get() if cards.update(**fields) else kept_card(host_id, fields)


def kept_card(host_id: int, fields: dict[str, Any]) -> OwnCard:
    """Inside `changing_decks`: the host's card that has exactly these fields, added if need be."""
    cards = OwnCard.objects.filter(host=host_id)
    if same := cards.filter(**fields).first():
        return same
    if cards.count() >= MOST_KEPT:
        raise Refusal(_("You have %(number)s cards. Delete one first.") % {"number": MOST_KEPT})
    return cards.create(host_id=host_id, **fields)


def delete_card(host_id: int, card_id: int) -> None:
    """It leaves every deck and preset that holds it."""
    with changing_decks(host_id):
        OwnCard.objects.filter(host=host_id, pk=card_id).delete()
