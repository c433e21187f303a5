"""Tags that tell a script. They read the `words` and the `telling` of the template's context."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from zlib import crc32

from django import template
from django.template import Context
from django.utils.translation import get_language

from games import engine
from games.engine import Announcement, Cue, Line, Phrase, Prompt, dumps
from games.wording import ToldLine, Voice
from games.wording.narration import clips_of, spoken

from .prompts import forms

register = template.Library()

#: The time that a host takes to look down and start a line, to read it, and to walk the circle.
BREATH_SECONDS = 2
LETTERS_A_SECOND = 13
WALK_SECONDS = 8
#: More than this of the last entry's news would crowd the step's own line out of the circle.
LETTERS_IN_THE_CIRCLE = 70


@dataclass(frozen=True)
class Interlude:
    """A cue that has the console to itself before the next step. By its `key` it shows once."""

    key: str
    #: After which it gives way by itself; 0 if it waits for a tap.
    seconds: int


@register.simple_tag(takes_context=True)
def tell(context: Context, phrase: Phrase) -> str:
    return str(context["telling"].say(context["words"], phrase))


@register.simple_tag(takes_context=True)
def told(context: Context, script: Iterable[Line]) -> list[ToldLine]:
    return list(context["telling"].lines(context["words"], script))


@register.simple_tag(takes_context=True)
def prologue(context: Context) -> list[ToldLine]:
    return list(context["telling"].prologue(context["words"]))


@register.simple_tag(takes_context=True)
def call_and_answer(context: Context) -> list[ToldLine]:
    """Those that open the next night."""
    telling = context["telling"]
    return list(telling.call(context["words"], telling.round + 1))


@register.simple_tag
def clips(line: str) -> str:
    """The names of the recorded narrator's, for static/js/narrator.js."""
    return " ".join(clips_of(line, get_language()))


@register.simple_tag(takes_context=True)
def narration(context: Context, announcement: Announcement) -> str:
    """The `clips` that say it."""
    lines = spoken(context["words"], context["telling"], announcement)
    return " ".join(filter(None, map(clips, lines)))


@register.simple_tag(takes_context=True)
def sounds(context: Context, lines: Iterable[ToldLine]) -> list[tuple[str, str]]:
    """How to pronounce the cards that are named aloud."""
    words = context["words"]
    said = " ".join(line.text for line in lines if line.voice == Voice.ALOUD)
    return [
        (card, words.term(f"card.{key}.sounds"))
        for key in engine.RULE_SETS[words.rules].cards
        if words.has(f"card.{key}.sounds") and (card := words.term(f"card.{key}.name")) in said
    ]


@register.simple_tag(takes_context=True)
def interlude(
    context: Context, cue: Cue, lines: Sequence[ToldLine], prompt: Prompt
) -> Interlude | None:
    """None if the cue can simply open the next step's script."""
    telling = context["telling"]
    when = f"{telling.game}.{telling.round}"
    if cue.step:
        # A decoy has the same spoken lines and the same walk, and so the same time.
        letters = sum(len(line.text) for line in lines if line.voice == Voice.ALOUD)
        walk = WALK_SECONDS * any(line.voice == Voice.SECRET for line in lines)
        seconds = BREATH_SECONDS + round(letters / LETTERS_A_SECOND) + walk
        return Interlude(f"{when}.{cue.step}", 0 if cue.waits else seconds)
    if forms(prompt.options) and sum(len(line.text) for line in lines) > LETTERS_IN_THE_CIRCLE:
        mark = crc32("".join(map(dumps, cue.lines)).encode())
        return Interlude(f"{when}.{mark:x}", 0)
    return None
