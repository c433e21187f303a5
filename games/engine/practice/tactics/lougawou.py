"""How practice players play Lougawou."""

from random import Random
from types import MappingProxyType
from typing import Any

from games.engine.basics.factions import NOBODY, PACK, TOWN
from games.engine.basics.phrases import SeatId
from games.engine.options import NO_CHOICE, Choice, Hands, Pick
from games.engine.practice.player import CERTAIN, PracticePlayer, draw
from games.engine.practice.table import PracticeTable
from games.engine.rulesets.lougawou.pelee.mountain import has_erupted
from games.engine.rulesets.lougawou.pelee.panels import QuizPanel, QuizProgressPanel, SidePanel
from games.engine.rulesets.lougawou.pelee.quiz import QuizStage
from games.engine.rulesets.lougawou.settings import CHOICES
from games.engine.rulesets.lougawou.town import ALONE, Mayor
from games.engine.views import SeatView

from .common import Tactics, call_game_or_night, hunt, points

#: The odds that a voter joins a hand that is already up.
FOLLOWS = 0.6
#: The odds, each night, that a power which is good once is used.
TRANSFORMS = 0.4
SAVES_ANOTHER = 0.6
POISONS = 0.3
CANDIDATES = 2
#: There are more of these than the longest game asks.
STAND_IN_QUESTIONS = tuple((str(number), number % CHOICES) for number in range(250))


def _elect(table: PracticeTable) -> Choice:
    form = table.form(Pick)
    standing = table.random.sample(form.legal, min(CANDIDATES, len(form.legal)))
    return Choice(form.verb, tuple(standing))


def _save(table: PracticeTable) -> Choice:
    healer = table.holder("quimboiseur")
    form = table.form(Pick)
    dear = [seat for seat in form.legal if seat == healer.seat or seat in healer.bound_to]
    if dear:
        return Choice(form.verb, (dear[0],))
    return table.point(healer) if table.chance(SAVES_ANOTHER) else Choice(NO_CHOICE.verb)


def _poison(table: PracticeTable) -> Choice:
    # On the first night he has seen no hand to go by.
    if table.round == 1 or not table.chance(POISONS):
        return Choice(NO_CHOICE.verb)
    return table.point(table.holder("quimboiseur"), PracticePlayer.blame)


def _vote(table: PracticeTable) -> Choice:
    """Hands go up one after another: first those who are sure, then the others, who may follow."""
    form = table.form(Hands)
    suspects = form.legal
    blames = {
        voter.seat: {seat: weight for seat in suspects if (weight := voter.blame(seat))}
        for voter in map(table.player, table.random.sample(form.voters, len(form.voters)))
    }
    hands: list[tuple[SeatId, SeatId]] = []
    raised: dict[SeatId, int] = {}
    for voter in sorted(blames, key=lambda voter: CERTAIN not in blames[voter].values()):
        blame = blames[voter]
        if table.chance(FOLLOWS) and CERTAIN not in blame.values():
            blame = {
                seat: blame[seat] * up for seat, up in raised.items() if seat in blame
            } or blame
        if blame:
            (target,) = draw(table.random, blame)
            hands.append((voter, target))
            raised[target] = raised.get(target, 0) + 1
    return Choice(form.verb, hands=tuple(hands))


def _dawn(table: PracticeTable) -> Choice | None:
    """However short the night, the dead get one question."""
    for panel in table.host_panels():
        if isinstance(panel, QuizProgressPanel) and panel.stage == QuizStage.SOON:
            return None
    return table.usual()


def _any_button(table: PracticeTable) -> Choice:
    return Choice(table.random.choice(table.options).verb)


class LougawouTactics(Tactics):
    steps = MappingProxyType(
        {
            "election": _elect,
            "debt": points("beke"),
            "partner": points("business_woman"),
            "look": points("manman_dlo", PracticePlayer.curiosity),
            "protect": points("dokte_fey", PracticePlayer.trust),
            "hunt": hunt,
            "transform": points("diablesse", odds=TRANSFORMS),
            "save": _save,
            "poison": _poison,
            "trance": points("tanbouye"),
            "dawn": _dawn,
            "harpoon": points("harponneur", PracticePlayer.blame),
            "vote": _vote,
            "tie_break": lambda table: table.point(table.wearer(Mayor), PracticePlayer.blame),
            "eruption": _any_button,
            "side": _any_button,
            "nightfall": call_game_or_night,
        }
    )
    urgent = frozenset({"eruption", "side"})
    sides = (TOWN, PACK, ALONE, NOBODY)
    counted = MappingProxyType({"eruption": has_erupted})

    def reply(self, view: SeatView, random: Random) -> int | None:
        """No view shows the right answer, so the dead guess."""
        for panel in view.panels:
            if isinstance(panel, SidePanel):
                return random.randrange(len(panel.sides))
            if isinstance(panel, QuizPanel) and panel.chosen is None:
                return random.randrange(len(panel.choices))
        return None

    def stand_ins(self) -> dict[str, Any]:
        return {"questions": STAND_IN_QUESTIONS}
