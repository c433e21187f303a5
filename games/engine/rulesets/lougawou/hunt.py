"""The pack's turn at night."""

from dataclasses import dataclass

from games.engine.basics.events import EventKind
from games.engine.basics.factions import PACK
from games.engine.basics.phrases import Line, Phrase, SeatId, aloud, secret
from games.engine.options import Choice, Option
from games.engine.state import GameState
from games.engine.steps.calls import HuntingCall
from games.engine.steps.night import attack
from games.engine.steps.pointing import hunt_options, most_pointed
from games.engine.steps.targets import targets

from .cards import ti_fi
from .pack import members
from .pelee.mountain import SECOND_QUARRY, Mountain, in_force_tonight
from .town import LougawouCause


def _quarries_due(game: GameState) -> int:
    return 2 if in_force_tonight(game, SECOND_QUARRY) else 1


@dataclass(frozen=True)
class Hunt(HuntingCall, key="hunt"):
    """It is called every night, whichever of the pack's cards were dealt."""

    def is_called(self, game: GameState) -> bool:
        return True

    def hunters(self, game: GameState) -> list[SeatId]:
        return members(game)

    def script(self, game: GameState) -> list[Line]:
        call, *hints = super().script(game)
        extras = {
            "hunt.two": in_force_tonight(game, SECOND_QUARRY),
            "hunt.ti_fi": ti_fi.may_peek(game),
        }
        return [call, *(aloud(name) for name, due in extras.items() if due), *hints]

    def hints(self, game: GameState, holder: SeatId) -> list[Line]:
        lines, sight = super().hints(game, holder), game.read_undoable(Mountain).sight
        if sight and game.phoneless.intersection(members(game)):
            lines.append(secret("fact.pack_sight", sight[0], card=sight[1]))
        return lines

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        pack = game.team(PACK)
        prey = targets(game, lambda seat: "barred.pack" if seat in pack else "")
        return hunt_options(members(game), prey, _quarries_due(game))

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        taken = most_pointed(game, choice, _quarries_due(game))
        for seat in taken:
            attack(game, seat, LougawouCause.PACK_ATTACK)
            game.log_event(EventKind.CHOICE, Phrase("night.quarry", who=(seat,)))
