"""What the host does with a finished game: its nights, its link and its distinctions."""

import secrets
from typing import Any

from django.utils.translation import gettext as _

from games.models import Distinction, Game, GivenDistinction
from games.models.distinctions import LONGEST_WORDING
from games.tables.names import tidy
from games.tables.refusals import Refusal

from .changes import changing

MOST_DISTINCTIONS = 100


def set_nights(game: Game, *, opened: bool) -> None:
    with changing(game.table_id):
        Game.objects.filter(pk=game.pk).update(nights_open=opened, counted=False)


def share(game: Game) -> None:
    """Give the game a read-only link, unless it has one."""
    Game.objects.filter(pk=game.pk, share_token="").update(share_token=secrets.token_urlsafe(16))


def revoke_link(game: Game) -> None:
    Game.objects.filter(pk=game.pk).update(share_token="")


def give_distinction(game: Game, seat: int, distinction: int | None, typed: str) -> None:
    """The host's own words if there are any, or else those of a distinction from the list."""
    with changing(game.table_id):
        player, text = game.seats.filter(number=seat).first(), tidy(typed)
        listed = Distinction.objects.filter(pk=distinction or 0).first()
        if player is None:
            raise Refusal(_("That player was not in this game."))
        if len(text) > LONGEST_WORDING:
            raise Refusal(
                _("That is too long: %(number)s characters at most.") % {"number": LONGEST_WORDING}
            )
        if GivenDistinction.objects.filter(seat__game=game).count() >= MOST_DISTINCTIONS:
            raise Refusal(_("This game has as many distinctions as it can hold."))
        if text:
            texts: dict[str, Any] = dict.fromkeys(GivenDistinction.TEXT_FIELDS, text)
            player.distinctions.get_or_create(**texts)
        elif listed:
            player.distinctions.get_or_create(**listed.texts)
        else:
            raise Refusal(_("Pick a distinction, or word your own."))


def withdraw_distinction(game: Game, given_id: int) -> None:
    with changing(game.table_id):
        GivenDistinction.objects.filter(seat__game=game, pk=given_id).delete()
