"""How the console lays out a prompt's options."""

from collections.abc import Sequence

from django import template
from django.template import Context
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from games.engine import Face, Hands, Option, SeatId

from .lougawou import art

register = template.Library()


@register.filter
def forms(options: Sequence[Option]) -> list[Option]:
    """The options that need filling in. One player alone has nobody to disagree with."""
    found = [option for option in options if option.form != Option.form]
    return found[:1] + [
        option for option in found[1:] if not (isinstance(option, Hands) and len(option.voters) < 2)
    ]


@register.filter
def buttons(options: Sequence[Option]) -> list[Option]:
    return [option for option in options if option.form == Option.form]


@register.filter
def times(count: int) -> range:
    return range(count)


@register.simple_tag(takes_context=True)
def tile(context: Context, face: Face, barred: str = "") -> SafeString:
    """A player on the grid: their card if the host may see it now, and why they are greyed."""
    words = context["words"]
    notes = [words.term(f"badge.{badge}") for badge in face.badges]
    if barred:
        notes.append(words.term(barred))
    elif face.card:
        notes.append(words.term(f"card.{face.card}.name"))
    return format_html(
        '{}<span class="who"><bdi>{}</bdi><small>{}</small></span>',
        art(context, face.card) if face.card else "",
        words.names[face.seat],
        " · ".join(notes),
    )


@register.simple_tag(takes_context=True)
def hand_choices(context: Context, option: Hands) -> list[tuple[SeatId, SafeString]]:
    """Each voter's list of targets. Fifty voters make 2,450 entries, too many for a template."""
    names = {seat: escape(context["words"].names[seat]) for seat in option.legal}
    return [
        (
            voter,
            mark_safe(
                "".join(
                    f'<option value="{voter}:{seat}">{name}</option>'
                    for seat, name in names.items()
                    if seat != voter
                )
            ),
        )
        for voter in option.voters
    ]
