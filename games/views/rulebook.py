"""The public rules, and the sheet from which a group can make its own deck."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import engine
from games.engine import MOST_PLAYERS
from games.wording import Words

#: With one of each other card, enough for a table of twenty.
COPIES_OF_A_REPEATABLE, COPIES_OF_THE_FILLER = 4, 9


@require_safe
def rules(request: HttpRequest, key: str = engine.DEFAULT_RULES) -> HttpResponse:
    if key not in engine.RULE_SETS:
        raise Http404
    context = {
        "words": Words(key),
        "games": [Words(each) for each in engine.RULE_SETS],
        "deck": [(card, 1) for card in engine.RULE_SETS[key].cards],
    }
    return render(request, "games/rulebook/page.html", context)


@require_safe
def cards(request: HttpRequest, key: str) -> HttpResponse:
    """`?card=count&…` asks for one deck; without it, the sheet has every card."""
    if key not in engine.RULE_SETS:
        raise Http404
    chosen = engine.RULE_SETS[key]
    asked = {
        card: min(int(count), MOST_PLAYERS)
        for card in chosen.cards
        if (count := request.GET.get(card, "")).isdecimal() and len(count) < 4
    }
    counts = asked or (
        dict.fromkeys(chosen.cards, 1)
        | dict.fromkeys(chosen.repeatable, COPIES_OF_A_REPEATABLE)
        | {chosen.filler: COPIES_OF_THE_FILLER}
    )
    deck = [card for card, count in counts.items() for _ in range(count)]
    return render(request, "games/rulebook/cards.html", {"words": Words(key), "deck": deck})
