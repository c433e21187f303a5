"""What the Mayor and Pelée make of the vote, and the sentence."""

from dataclasses import dataclass

from games.engine.basics.causes import SharedCause
from games.engine.basics.phrases import Line, Phrase, SeatId
from games.engine.options import Choice, Option, Pick, legal
from games.engine.state import Decision, GameState, Step
from games.engine.steps.pointing_vote import REFUSE, PointingVote, suspects

from .deaths import AFTER_DEATHS, Kill
from .events import LougawouEvent
from .pelee import gauge
from .pelee.alert import RaiseAlert
from .settings import settings_of
from .town import mayor

VERDICT = "verdict"


@dataclass(frozen=True)
class Vote(PointingVote, key="vote"):
    def double(self, game: GameState) -> SeatId | None:
        return mayor(game)

    def condemn(self, game: GameState, seat: SeatId) -> list[Step]:
        game.board.moment = VERDICT
        return [Kill(seat, SharedCause.VOTE), *AFTER_DEATHS]

    def spare(self, game: GameState) -> list[Step]:
        game.board.moment = VERDICT
        gauge.rise(game, gauge.NO_VERDICT)
        return [*super().spare(game), RaiseAlert()]

    def tie_warning(self, game: GameState) -> str:
        if settings_of(game).tie_spares:
            return "count.tie_spares"
        return super().tie_warning(game) if mayor(game) is None else "count.mayor_decides"

    def break_tie(self, game: GameState, tied: tuple[SeatId, ...]) -> list[Step]:
        gauge.rise(game, gauge.TIE)
        return self.spare(game) if settings_of(game).tie_spares else [TieBreak(tied)]


@dataclass(frozen=True)
class TieBreak(Decision, key="tie_break"):
    """The Mayor decides between the tied. With no Mayor, it gives way to a second vote."""

    tied: tuple[SeatId, ...]

    def run(self, game: GameState) -> list[Step] | None:
        undecidable = mayor(game) is None or not legal(suspects(game, self.tied))
        return [Vote(self.tied)] if undecidable else None

    def script(self, game: GameState) -> list[Line]:
        who = tuple(legal(suspects(game, self.tied)))
        return [Line(Phrase("tie_break.say", by=mayor(game), who=who))]

    def options(self, game: GameState) -> list[Option]:
        return [Pick(verb="decide", targets=suspects(game, self.tied), weighty=True), REFUSE]

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        if choice.verb == REFUSE.verb:
            return Vote().spare(game)
        game.announce(Phrase(LougawouEvent.TIE_DECIDED, by=mayor(game), who=choice.seats))
        return Vote().condemn(game, choice.seats[0])
