"""The public rules, and the sheet from which a group can make its own deck."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import engine
from games.engine import MOST_PLAYERS
from games.tables.loading import LoadedTable
from games.wording import Words

from .guards import answering, require_console

#: With one of each other card, enough for a table of twenty.
COPIES_OF_A_REPEATABLE, COPIES_OF_THE_FILLER = 4, 9


@require_safe
def rules(request: HttpRequest, key: str = engine.DEFAULT_RULES) -> HttpResponse:
    if key not in engine.RULE_SETS:
        raise Http404
    context = {
        "words": Words(key),
        "games": [Words(each) for each in engine.RULE_SETS],
        "house_rules": [each.key for each in engine.RULE_SETS[key].settings if each.is_house_rule],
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


@require_safe
@answering
def table_cards(request: HttpRequest, table_id: int) -> HttpResponse:
    """The sheet for a table's next game, with its own cards and as its house rules word them."""
    require_console(request, table_id)
    game = LoadedTable.load(table_id).next_game
    return render(request, "games/rulebook/cards.html", {"words": game.words, "deck": game.deck})
