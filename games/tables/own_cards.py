"""What a host's own card may hold, whether it is typed or comes in a file."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine import PACK, TOWN, Called, OwnCardText, from_keys
from games.models import OwnCard

from .names import tidy

#: Each is drawn by `templates/games/own_emblems/KEY.svg`.
EMBLEMS = {
    "star": _("Star"),
    "key": _("Key"),
    "lantern": _("Lantern"),
    "mask": _("Mask"),
    "feather": _("Feather"),
    "dagger": _("Dagger"),
}


class TidyText(forms.CharField):
    """One paragraph. The browser is not told the limit, since it would cut a paste short."""

    def __init__(self, longest: int, **field: Any) -> None:
        too_long = _("That is %(show_value)d characters long, and the limit is %(limit_value)d.")
        super().__init__(max_length=longest, error_messages={"max_length": too_long}, **field)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, str]:
        return {"dir": "auto", "autocomplete": "off"}


class OwnCardForm(forms.Form):
    """Its fields are the columns of `OwnCard`."""

    name = TidyText(OwnCard.LONGEST_NAME, label=_("Name"))
    faction = forms.ChoiceField(
        label=_("Faction"),
        choices=[
            (TOWN, _("The town, or the Villagers")),
            (PACK, _("The pack, with which it hunts")),
        ],
    )
    rule = TidyText(OwnCard.LONGEST_RULE, label=_("Its rule"), widget=forms.Textarea({"rows": 8}))
    emblem = forms.ChoiceField(label=_("Emblem"), choices=list(EMBLEMS.items()))
    called = forms.ChoiceField(
        label=_("Called at night"),
        choices=[
            (Called.NEVER, _("Never")),
            (Called.FIRST_NIGHT, _("On the first night")),
            (Called.EVERY_NIGHT, _("Every night")),
        ],
    )
    line = TidyText(
        OwnCard.LONGEST_LINE,
        label=_("What you say to call it"),
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    points = forms.TypedChoiceField(
        label=_("It then points at"),
        choices=[(1, _("One player")), (2, _("Two players"))],
        coerce=int,
    )

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        if fields.get("called", Called.NEVER) != Called.NEVER and fields.get("line") == "":
            self.add_error("line", _("A card that is called needs a line to call it with."))
        return fields


def fields_of(card: OwnCard) -> dict[str, Any]:
    return {name: getattr(card, name) for name in OwnCardForm.base_fields}


def text_of(card: OwnCard, slot: int) -> OwnCardText:
    return from_keys(OwnCardText, fields_of(card) | {"slot": slot})
