"""How practice players play Werewolves."""

from statistics import fmean
from types import MappingProxyType

from games.engine.basics.factions import ALONE, NOBODY
from games.engine.basics.phrases import SeatId
from games.engine.options import Choice, Pick, Totals
from games.engine.practice.player import PracticePlayer, draw
from games.engine.practice.table import Hunches, PracticeTable
from games.engine.rulesets.werewolves.trial import IS_ACCUSED
from games.engine.rulesets.werewolves.village import LOVERS, VILLAGERS, WEREWOLVES
from games.engine.state import GameState

from .common import Tactics, call_game_or_night, hunt, points, poisons, saves, vote
from .peeking import hunches_from_peeking

#: The odds that the Butler, who cannot know whom it will bite, lets the Dog out.
RELEASES = 0.15
#: The odds that the talk peters out instead of coming to another accusation.
GIVES_UP = 0.02
#: The odds that an accusation comes from someone who has seen something, if anyone has.
SPEAKS_UP = 0.9
#: A voter says yes half of the time to an accused who is this much of an average suspect.
EVEN_ODDS_AT = 0.5


def _door(table: PracticeTable) -> Choice:
    return Choice("release" if table.chance(RELEASES) else "keep_in")


def _talk(table: PracticeTable) -> Choice:
    if table.options[0].verb != "accuse" or table.chance(GIVES_UP):
        return Choice("end_day")
    living = table.form(Pick).legal
    players = [table.player(seat) for seat in living]
    informed = [player for player in players if any(map(player.has_a_lead_on, living))]
    speakers = informed if informed and table.chance(SPEAKS_UP) else players
    return table.point(table.random.choice(speakers), PracticePlayer.blame)


def _back(table: PracticeTable) -> Choice:
    """Those who blame the accused most are the likeliest to speak up."""
    form = table.form(Pick)
    accused = next(target.seat for target in form.targets if target.barred == IS_ACCUSED)
    keenness = {seat: table.player(seat).blame(accused) for seat in form.legal}
    if not any(keenness.values()):
        return Choice(table.options[-1].verb)
    return Choice(form.verb, draw(table.random, keenness))


def _ballot(table: PracticeTable) -> Choice:
    total, by_hand = table.form(Totals), table.form(Pick)
    (accused,) = total.legal

    def says_yes(seat: SeatId) -> bool:
        voter = table.player(seat)
        if voter.faction == ALONE:
            # Any execution brings his own nearer, and his own is what he wants.
            return True
        blame = voter.blame(accused)
        average = fmean(voter.blame(other) for other in total.voters)
        return blame > 0 and table.chance(blame / (blame + EVEN_ODDS_AT * average))

    ayes = tuple(filter(says_yes, total.voters))
    return Choice(by_hand.verb, ayes) if ayes else Choice(total.verb)


class WerewolvesTactics(Tactics):
    steps = MappingProxyType(
        {
            "link": points("cupid"),
            "look": points("seer", PracticePlayer.curiosity),
            "heal": points("doctor", PracticePlayer.trust),
            "devour": hunt,
            "save": saves("witch"),
            "poison": poisons("witch"),
            "door": _door,
            "bite": points("dog", PracticePlayer.hunger),
            "revenge": points("old_man", PracticePlayer.blame),
            "shoot": points("hunter", PracticePlayer.blame),
            "vote": vote,
            "talk": _talk,
            "propose": _back,
            "second": _back,
            "ballot": _ballot,
            "dusk": call_game_or_night,
        }
    )
    sides = (VILLAGERS, WEREWOLVES, LOVERS, ALONE, NOBODY)

    def hunches(self, game: GameState) -> Hunches:
        return super().hunches(game) if game.settings.no_host else hunches_from_peeking(game)
