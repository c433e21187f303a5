"""Tags that tell a finished game from the `chronicle` of the template's context."""

from collections import defaultdict

from django import template
from django.template import Context
from django.utils.translation import get_language

from games.engine import Phrase
from games.history import chronicle, story, turning_points as turns
from games.history.chronicle import PastPlayer
from games.history.distinctions import DistinctionText
from games.models import Game
from games.pelee import replay
from games.wording import Words

register = template.Library()


@register.simple_tag(takes_context=True)
def chapters(context: Context) -> list[story.Chapter]:
    return story.chapters(context["chronicle"])


@register.simple_tag(takes_context=True)
def undated(context: Context) -> list[Phrase]:
    return story.undated(context["chronicle"])


@register.simple_tag(takes_context=True)
def timeline(context: Context) -> story.Timeline:
    return story.timeline(context["chronicle"])


@register.simple_tag(takes_context=True)
def turning_points(context: Context) -> list[turns.TurningPoint]:
    return turns.turning_points(context["chronicle"])


@register.simple_tag(takes_context=True)
def factions(context: Context) -> list[tuple[str, list[PastPlayer]]]:
    """Each faction with those who ended in it, the winners first."""
    game, found = context["chronicle"], defaultdict(list)
    for player in game.players:
        found[player.faction].append(player)
    return sorted(found.items(), key=lambda pair: pair[0] != game.winner)


@register.simple_tag(takes_context=True)
def pelee_replay(context: Context) -> replay.Replay | None:
    return replay.replay_of(context["chronicle"])


@register.filter
def worded(distinction: DistinctionText) -> str:
    return distinction.text_in(get_language())


@register.filter
def is_link(source: str) -> bool:
    return source.startswith(("https://", "http://")) and len(source.split()) == 1


@register.filter
def words_of(game: Game) -> Words:
    return chronicle.words_of(game)
