import json
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _, ngettext

from games import engine
from games.engine import MOST_PLAYERS, OWN_KEYS, Figures, Phrase, RuleSet, simulate
from games.wording import Words
from lougawou_common.commands import QUICK_CHECKS

GAMES = 500


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(_("“%(text)s” is not a whole number from 1 up") % {"text": text})
    return int(text)


def read_picks(rules: RuleSet, text: str) -> dict[str, int]:
    picks: dict[str, int] = {}
    for entry in text.split(","):
        card, equals, count = (part.strip() for part in entry.partition("="))
        if card not in rules.card_keys:
            reason = _("“%(card)s” is not a card of %(rules)s. Its cards are: %(cards)s.")
            cards = ", ".join(rules.cards)
            raise CommandError(reason % {"card": card, "rules": rules.key, "cards": cards})
        if card in picks:
            reason = _("--deck names %(card)s twice. Write %(card)s=N once.")
            raise CommandError(reason % {"card": card})
        if equals and not (count.isdecimal() and int(count) <= MOST_PLAYERS):
            reason = _("“%(entry)s”: the count must be from 0 to %(most)s.")
            raise CommandError(reason % {"entry": entry, "most": MOST_PLAYERS})
        picks[card] = int(count) if equals else 1
    return picks


def read_deck(rules: RuleSet, players: int, text: str | None) -> list[str]:
    # Past the limit only the fault matters, so the deck need not be as long as the number given.
    seats = min(players, MOST_PLAYERS + 1)
    picks = rules.suggest(seats) if text is None else read_picks(rules, text)
    deck = rules.fill(picks, seats)
    if faults := rules.deck_faults(deck, seats):
        raise CommandError(" ".join(map(Words(rules.key).say, faults)))
    slots = [OWN_KEYS[card][1] for card in deck if card in OWN_KEYS]
    if len(set(slots)) < len(slots):
        raise CommandError(_("Give each own card a number of its own, from 1 to 4."))
    fillers = deck.count(rules.filler)
    if picks.get(rules.filler, 0) > fillers:
        reason = _("The other cards leave room for %(number)s of %(card)s.")
        raise CommandError(reason % {"number": fillers, "card": rules.filler})
    return deck


def read_house_rules(rules: RuleSet, text: str) -> list[str]:
    """One that the rule set has as an ordinary setting is taken too."""
    anywhere = {
        s.key for each in engine.RULE_SETS.values() for s in each.settings if s.is_house_rule
    }
    known = [setting.key for setting in rules.settings if setting.key in anywhere]
    asked = {key.strip() for key in text.split(",")} - {""}
    for key in sorted(asked.difference(known)):
        reason = _("“%(key)s” is not a house rule of %(rules)s. Its house rules are: %(keys)s.")
        raise CommandError(reason % {"key": key, "rules": rules.key, "keys": ", ".join(known)})
    return [key for key in known if key in asked]


def report(words: Words, deck: list[str], figures: Figures) -> str:
    cards = [f"{count} × {words.term(f'card.{key}.name')}" for key, count in Counter(deck).items()]
    rows = {words.term(f"side.{side}"): f"{share:.1%}" for side, share in figures.wins.items()}
    rows[_("Rounds, on average")] = f"{figures.rounds:.1f}"
    if eruption := figures.counted.get("eruption"):
        rows[_("Pelée erupts")] = f"{eruption:.1%}"
    if figures.night_seconds:
        rows[_("A night, in seconds")] = f"{figures.night_seconds:.0f}"
        rows[_("The longest night")] = f"{figures.longest_night_seconds:.0f}"
    table = {"rules": words.term(f"rules.{words.rules}"), "cards": ", ".join(cards)}
    heading = ngettext(
        "Wins in %(number)s game between simulated players, who cannot talk:",
        "Wins in %(number)s games between simulated players, who cannot talk:",
        figures.games,
    )
    return "\n".join(
        [
            _("%(rules)s, %(players)s players: %(cards)s") % (table | {"players": len(deck)}),
            *(f"  + {words.term(f'setting.{key}')}" for key in words.house_rules),
            *([f"  + {words.term('step.no_host')}"] if words.no_host else []),
            heading % {"number": figures.games},
            *(f"  {label:<20}{value:>7}" for label, value in rows.items()),
            *(words.say(Phrase("advice.unjudged", card=card)) for card in figures.unjudged),
        ]
    )


def as_json(figures: Figures) -> dict[str, object]:
    """Programs read these keys, so each stays whatever the rule set."""
    measured = {"games": figures.games, "wins": figures.wins, "rounds": figures.rounds}
    if figures.night_seconds:
        measured["night_seconds"] = figures.night_seconds
        measured["longest_night_seconds"] = figures.longest_night_seconds
    return {**measured, "eruption": 0.0, **figures.counted, "unjudged": figures.unjudged}


class Command(BaseCommand):
    help = "Measure a deck: practice players play it on the real engine. Needs no database."
    requires_system_checks = QUICK_CHECKS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rules", required=True, choices=list(engine.RULE_SETS))
        parser.add_argument("--players", required=True, type=positive, metavar="N")
        parser.add_argument(
            "--deck",
            metavar="CARD[=N],…",
            help="such as lougawou=3,manman_dlo; plain cards fill the other seats "
            "(default: the suggested deck)",
        )
        parser.add_argument(
            "--with",
            dest="house_rules",
            default="",
            metavar="KEY,…",
            help="house rules, such as quiet_first_night,hidden_cards",
        )
        parser.add_argument(
            "--no-host", action="store_true", help="play through the waves, with the app as host"
        )
        parser.add_argument(
            "--games", type=positive, default=GAMES, metavar="N", help=f"(default: {GAMES})"
        )
        parser.add_argument(
            "--seed", default="0", metavar="S", help="a seed gives the same figures (default: 0)"
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        rules, seed = engine.RULE_SETS[options["rules"]], str(options["seed"])
        deck = read_deck(rules, options["players"], options["deck"])
        house_rules = read_house_rules(rules, options["house_rules"])
        no_host = options["no_host"]
        settings = dict.fromkeys(house_rules, True) | {"no_host": no_host}
        words = Words(rules.key, (), tuple(house_rules), no_host=no_host)
        try:
            figures = simulate(rules, deck, options["games"], seed, settings)
        except engine.Refused as refused:
            raise CommandError(words.say(refused.reason)) from refused
        if options["json"]:
            asked = {"rules": rules.key, "players": len(deck), "deck": Counter(deck), "seed": seed}
            self.stdout.write(
                json.dumps(asked | {"with": house_rules, "no_host": no_host} | as_json(figures))
            )
        else:
            self.stdout.write(report(words, deck, figures))
