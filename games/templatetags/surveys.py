"""A survey's tiles. Fifty phones get fifty each, which a template's loop draws too slowly."""

from collections.abc import Sequence
from functools import lru_cache

from django import template
from django.template import Context
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.engine import ANSWER_WORDS, Announcement, SeatId
from games.wording import Words

register = template.Library()

_escaped = lru_cache(maxsize=4096)(escape)


@register.simple_tag(takes_context=True)
def ballot_tiles(context: Context, seats: Sequence[SeatId], chosen: int | None) -> SafeString:
    names = context["words"].names
    return mark_safe("".join(_tile(seat, names[seat], pressed=seat == chosen) for seat in seats))


@register.simple_tag(takes_context=True)
def wave_tiles(
    context: Context, answers: Sequence[int], first: int, chosen: Sequence[int]
) -> SafeString:
    """`first` is the position of the first of them, and `chosen` in the order of the taps."""
    words: Words = context["words"]
    tiles = []
    for position, answer in enumerate(answers, first):
        word = ANSWER_WORDS.get(answer)
        marks = f' data-word="{word}"' if word else ""
        marks += f' data-tap="{chosen.index(answer) + 1}"' if answer in chosen else ""
        label = words.term(f"tile.{word}") if word else words.names[answer]
        tiles.append(_tile(position, label, marks, pressed=answer in chosen))
    return mark_safe("".join(tiles))


def _tile(position: int, label: str, marks: str = "", *, pressed: bool) -> str:
    return (
        f'<button class="answer" name="position" value="{position:d}"{marks} '
        f'aria-pressed="{str(pressed).lower()}"><bdi>{_escaped(label)}</bdi></button>'
    )


@register.filter
def in_two_lines(sentence: str) -> str:
    """Broken at the space nearest its middle, so that a short one takes the room of a long one."""
    spaces = [place for place, letter in enumerate(sentence) if letter == " "]
    middle = min(spaces, key=lambda place: abs(2 * place - len(sentence)), default=len(sentence))
    return f"{sentence[:middle]}\n{sentence[middle + 1 :]}"


@register.filter
def voters_for(count: Announcement, seat: SeatId) -> list[SeatId]:
    return [voter for voter, target in count.hands if target == seat]
