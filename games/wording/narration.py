"""What the recorded narrator says. It has one clip for each sentence. See docs/narrator.md."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from hashlib import sha256

from django.utils import translation

from games.engine import RULE_SETS, Announcement, AnnouncementKind, Phrase

from . import calls
from .telling import CALLS, Telling, ToldLine, Voice, wordings_of
from .words import BOOKS, Words

LANGUAGES = ("en", "fr")
#: Among clips, the time that the room takes to answer the storyteller's call.
PAUSE = "-"
DEAL = "call.deal"

#: With no host: the announcements that are said as they are written, besides the calls. A key
#: that ends in a dot stands for all that start with it.
ANNOUNCED = {
    "lougawou": (
        *("nightfall.say", "morning.say", "morning.quiet", "vote.nobody", "powers_lost"),
        *("eruption.town", "eruption.pack", "eruption.false", "effect.", "ending.", "nameless."),
        *("mayor.nobody_stands", "vote.drawn"),
        *calls.LOUGAWOU,
    ),
    "werewolves": (
        *("dusk.say", "daybreak.say", "daybreak.quiet", "vote.nobody"),
        *("talk.ended", "talk.exhausted", "talk.crucial", "ending.", "nameless."),
        *calls.WEREWOLVES,
    ),
}
#: With a host: the lines of the night.
NIGHTLY = {
    "lougawou": (
        *("nightfall.say", "debt.", "partner.", "partners.", "look.", "protect.", "hunt."),
        *("transform.", "save.say", "poison.", "trance.", "morning.say", "call.touched_are"),
        *("call.watch_me", "call.pair_watch_me", "call.new_card", "call.new_card_watch_me"),
    ),
    "werewolves": (
        *("dusk.say", "link.", "lovers.", "peek.", "look.", "heal.", "devour.", "save.say"),
        *("poison.", "door.", "bite.", "revenge.", "call.watch_me"),
    ),
}
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) (?=\w)")


def spoken(words: Words, telling: Telling, announcement: Announcement) -> list[str]:
    """The lines by which the narrator says it. None holds a name, and a countdown has none."""
    phrase, lines = announcement.phrase, []
    if announcement.kind == AnnouncementKind.COUNTDOWN:
        return []
    if announcement.kind == AnnouncementKind.NIGHTFALL:
        lines += _aloud(telling.call(words, telling.round + 1))
    if phrase.name == DEAL:
        lines += _aloud(telling.prologue(words))
    if announcement.kind == AnnouncementKind.EFFECT and words.has(f"{phrase.name}.name"):
        lines.append(words.term(f"{phrase.name}.name"))
    if words.has(f"nameless.{phrase.name}"):
        lines.append(words.term(f"nameless.{phrase.name}"))
    elif phrase.by is None and not phrase.who:
        lines.append(telling.say(words, phrase))
    if announcement.card:
        lines.append(words.say(Phrase("nameless.turned", card=announcement.card)))
    return lines


@lru_cache(maxsize=2048)
def clips_of(line: str, language: str) -> tuple[str, ...]:
    """Those that say the whole line, in order. Empty if any of it is not recorded."""
    if line == PAUSE:
        return (PAUSE,)
    clips = tuple(map(_clip_of, _BETWEEN_SENTENCES.split(line)))
    return clips if recorded(language).keys() >= set(clips) else ()


@cache
def recorded(language: str) -> dict[str, str]:
    """Every sentence that has a clip, by the name of `static/narrator/LANGUAGE/NAME.mp3`."""
    if language not in LANGUAGES:
        return {}
    with translation.override(language):
        lines = [line for rules in RULE_SETS for line in _lines(rules)]
    return {_clip_of(each): each for line in lines for each in _BETWEEN_SENTENCES.split(line)}


def _clip_of(sentence: str) -> str:
    return sha256(sentence.encode()).hexdigest()[:8]


def _aloud(lines: Iterable[ToldLine]) -> list[str]:
    return [PAUSE if line.voice == Voice.CHORUS else line.text for line in lines]


def _lines(rules: str) -> Iterator[str]:
    hosted, hostless, cards = Words(rules), Words(rules, no_host=True), RULE_SETS[rules].cards
    for words, wanted in ((hostless, ANNOUNCED[rules]), (hosted, NIGHTLY[rules])):
        for key in _matching(rules, wanted):
            for card in cards if key == "nameless.turned" else [RULE_SETS[rules].filler]:
                yield from wordings_of(words, Phrase(key, card=card))
    if hosted.has("house.faction_look"):
        yield Words(rules, house_rules=("faction_look",)).term("call.watch_me")
    story = Telling(plain=False, game="", round=0)
    told = [*story.prologue(hosted), *(x for n in range(CALLS) for x in story.call(hosted, n + 1))]
    yield from (line.text for line in told if line.voice == Voice.ALOUD)


def _matching(rules: str, wanted: tuple[str, ...]) -> list[str]:
    families = tuple(each for each in wanted if each.endswith("."))
    return [key for key in BOOKS[rules] if key in wanted or key.startswith(families)]
