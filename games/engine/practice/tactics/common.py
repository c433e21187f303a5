"""What a rule set tells the practice players, and the tactics that rule sets share."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar

from games.engine.basics.phrases import SeatId
from games.engine.options import CALL_GAME, NO_CHOICE, Choice, Hands, Pick
from games.engine.practice.glimpses import hunches_from_phones
from games.engine.practice.player import CERTAIN, PracticePlayer, draw
from games.engine.practice.table import Hunches, PracticeTable, Weigh
from games.engine.state import GameState
from games.engine.steps.pointing import AGREED, DIVIDED
from games.engine.views import SeatView

#: The odds that a voter joins a hand that is already up.
FOLLOWS = 0.6
#: The odds, each night, that a bottle or a potion is used.
SAVES_ANOTHER = 0.6
POISONS = 0.3

#: The table's choice at one step, or None if the host should wait.
Tactic = Callable[[PracticeTable], Choice | None]


class Tactics:
    """How practice players play one rule set."""

    #: By step. At any other, and at a decoy, the table does what is `usual`.
    steps: ClassVar[Mapping[str, Tactic]]
    #: The steps beside the main one that the host takes as soon as they are offered.
    urgent: ClassVar[frozenset[str]] = frozenset()
    #: Every way in which a game that is played out can end.
    sides: ClassVar[tuple[str, ...]]
    #: The cards whose power they do not play before a host.
    unjudged: ClassVar[frozenset[str]] = frozenset()
    #: What else a simulation counts the games of, by the key under which it reports them.
    counted: ClassVar[Mapping[str, Callable[[GameState], bool]]] = MappingProxyType({})

    def reply(self, view: SeatView, random: Random) -> int | None:
        """The position that a player taps on the panel that is asking them something."""
        return None

    def hunches(self, game: GameState) -> Hunches:
        """What players make of what they have seen by peeking."""
        return hunches_from_phones(game) if game.settings.no_host else {}

    def stand_ins(self) -> dict[str, Any]:
        """The settings that the web side would supply, for a game played without it."""
        return {}


def points(card: str, weigh: Weigh = lambda player, seat: 1, odds: float = 1) -> Tactic:
    """The card's holder uses it with these odds, on a player drawn by weight."""

    def tactic(table: PracticeTable) -> Choice:
        if not table.chance(odds):
            return Choice(NO_CHOICE.verb)
        return table.point(table.holder(card), weigh)

    return tactic


def hunt(table: PracticeTable) -> Choice:
    """Each hunter points for themselves."""
    form = table.form(Hands)
    hands = []
    for hunter in map(table.player, form.voters):
        weights = {seat: hunter.hunger(seat) for seat in form.legal}
        hands += [(hunter.seat, seat) for seat in draw(table.random, weights, form.each)]
    prey = tuple(sorted({seat for _, seat in hands}))
    return Choice(AGREED, prey) if len(prey) == form.each else Choice(DIVIDED, hands=tuple(hands))


def saves(card: str) -> Tactic:
    """The card's holder always saves themselves or their other half, and others now and then."""

    def tactic(table: PracticeTable) -> Choice:
        healer, form = table.holder(card), table.form(Pick)
        dear = [seat for seat in form.legal if seat == healer.seat or seat in healer.bound_to]
        if dear:
            return Choice(form.verb, (dear[0],))
        return table.point(healer) if table.chance(SAVES_ANOTHER) else Choice(NO_CHOICE.verb)

    return tactic


def poisons(card: str) -> Tactic:
    """Not on the first night, when the card's holder has seen no hand to go by."""
    later = points(card, PracticePlayer.blame, POISONS)
    return lambda table: Choice(NO_CHOICE.verb) if table.round == 1 else later(table)


def vote(table: PracticeTable) -> Choice:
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


def call_game_or_night(table: PracticeTable) -> Choice | None:
    """The host calls the game as soon as that is offered."""
    return Choice(CALL_GAME.verb) if CALL_GAME in table.options else table.usual()
