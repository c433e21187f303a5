import argparse
import asyncio
import inspect
import json
import sys
from functools import partial

from lougawou_site.server.listening import allow_many_sockets
from tests.bench import ballots, measures, screens

MEASURES = {
    "50-phones": partial(measures.against_the_floor, 50, 100),
    "ballots": ballots.fifty_at_once,
    "many-tables": measures.many_tables,
    "long-game": measures.long_game,
    "large-games": partial(measures.many_games, 50, 12),
    "small-games": partial(measures.many_games, 6, 400),
    "stored-games": measures.stored_games,
    "two-workers": measures.two_workers,
    "50-polling": measures.polling,
    "batteries": screens.batteries,
    "outages": screens.outages,
    "12-phones": partial(measures.against_the_floor, 12, 200),
}

parser = argparse.ArgumentParser("scripts/bench", description="Prints a line of JSON a measure.")
parser.add_argument("--quick", action="store_true", help="12-phones alone, with fewer samples")
parser.add_argument("--only", choices=MEASURES, action="append", help="run this measure")
parser.add_argument(
    "--against", metavar="COMMAND", help="compare a tap with another release's `lougawou` command"
)
arguments = parser.parse_args()

allow_many_sockets()
chosen = {name: MEASURES[name] for name in arguments.only or MEASURES}
if arguments.quick:
    chosen = {"12-phones": partial(measures.against_the_floor, 12, 70)}
if arguments.against:
    compare = partial(measures.side_by_side, arguments.against)
    chosen = {"12-phones": partial(compare, 12, 200), "50-phones": partial(compare, 50, 100)}
    chosen = {name: chosen[name] for name in chosen if name in (arguments.only or chosen)}
for name, measure in chosen.items():
    found = asyncio.run(measure()) if inspect.iscoroutinefunction(measure) else measure()
    figures = {key: round(value, 2) for key, value in found.items()}
    sys.stdout.write(json.dumps({"measure": name} | figures) + "\n")
    sys.stdout.flush()
