"""How the console lays out a prompt's options."""

from collections.abc import Sequence
from dataclasses import dataclass

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import DOUBLE_HAND, Face, Hands, Option, Pick, Prompt, Totals

from .lougawou import art, icon

register = template.Library()


@dataclass(frozen=True)
class Place:
    """A seat of the circle, in one form. `barred` is the key of why it cannot be a target."""

    face: Face
    is_target: bool
    barred: str
    votes: bool


def _is_yes_or_no(option: Option) -> bool:
    return isinstance(option, Pick) and option.yes_or_no


@register.filter
def forms(options: Sequence[Option]) -> list[Option]:
    """The options that are entered on the circle. Totals come last, since they record least."""
    found = [each for each in options if each.form != Option.form and not _is_yes_or_no(each)]
    # One player alone has nobody to disagree with.
    found[1:] = [e for e in found[1:] if not (isinstance(e, Hands) and len(e.voters) < 2)]
    return sorted(found, key=lambda option: isinstance(option, Totals))


@register.filter
def offers(options: Sequence[Option]) -> list[Option]:
    """Those that are answered with a nod."""
    return [option for option in options if _is_yes_or_no(option)]


@register.filter
def buttons(options: Sequence[Option]) -> list[Option]:
    return [option for option in options if option.form == Option.form]


@register.filter
def at_once(option: Option) -> bool:
    """Whether tapping the last of its players enters it, with no button to confirm."""
    return isinstance(option, Pick) and option.count is not None and not option.weighty


@register.filter
def weight(place: Place, option: Hands) -> int:
    """What that voter's hand counts for."""
    return DOUBLE_HAND if place.face.seat == option.double else 1


@register.filter
def is_decoy(prompt: Prompt) -> bool:
    return any(line.phrase.name == "call.decoy" for line in prompt.script)


@register.simple_tag(takes_context=True)
def places(context: Context, option: Hands | Pick | Totals) -> list[Place]:
    """Every seat in order, the dead too, so that nobody moves."""
    barred = {target.seat: target.barred for target in option.targets}
    voters = option.voters if isinstance(option, Hands) else ()
    return [
        Place(face, barred.get(face.seat) == "", barred.get(face.seat, ""), face.seat in voters)
        for face in context["faces"]
    ]


@register.simple_tag(takes_context=True)
def tile(context: Context, place: Place) -> SafeString:
    """A player in the circle: their card if the host may see it now, and why they are greyed."""
    words, face = context["words"], place.face
    note = place.barred or (face.card and f"card.{face.card}.name")
    badges = (
        format_html('<i class="badge">{}<span class="unseen">{}</span></i>', icon(key), name)
        for key in face.badges
        for name in [words.term(f"badge.{key}")]
    )
    return format_html(
        '{}<span class="who"><bdi>{}</bdi><small>{}</small></span>{}',
        art(context, face.card) if face.card else "",
        words.names[face.seat],
        words.term(note) if note else "",
        SafeString("".join(badges)),
    )
