"""Waking a card at night without giving away whether anyone answers."""

from dataclasses import dataclass
from typing import ClassVar

from games.engine.basics.phrases import Line, SeatId, aloud, secret
from games.engine.options import NO_CHOICE, ON, Choice, Option
from games.engine.state import Card, Decision, GameState, Step


@dataclass(frozen=True)
class Call(Decision):
    """A card's turn at night. When it can do nothing the turn is a decoy, with the same words."""

    card: ClassVar[type[Card]]
    #: Whether its holder may choose nothing.
    optional: ClassVar[bool] = True

    def is_called(self, game: GameState) -> bool:
        """Whether the card is called tonight. This must depend on public facts alone."""
        if game.quiet_night and self.card.life_and_death_only:
            return False
        return game.face_down(self.card) and game.rules.has_power(game, self.card)

    def who_wakes(self, game: GameState) -> SeatId | None:
        """The player who answers the call, if anyone does."""
        return game.holder(self.card)

    def powers(self, game: GameState, holder: SeatId) -> list[Option]:
        """What the holder can do; nothing makes the turn a decoy."""
        raise NotImplementedError

    def use(self, game: GameState, holder: SeatId, choice: Choice) -> None:
        """Apply the holder's choice of one of the `powers`."""
        raise NotImplementedError

    def hints(self, game: GameState, holder: SeatId) -> list[Line]:
        """Secret lines for a turn that is no decoy."""
        return [secret("call.wakes", holder)]

    def closing_lines(self, game: GameState, holder: SeatId | None, choice: Choice) -> list[Line]:
        """How the turn ends. What is said aloud must not depend on the choice."""
        return [aloud(f"{self.key}.after")]

    def run(self, game: GameState) -> list[Step] | None:
        return None if self.is_called(game) else []

    def script(self, game: GameState) -> list[Line]:
        holder = self.who_wakes(game)
        if holder is None or not self.powers(game, holder):
            return [aloud(f"{self.key}.say"), secret("call.decoy")]
        return [aloud(f"{self.key}.say"), *self.hints(game, holder)]

    def closing(self, game: GameState) -> list[Line]:
        lines = self.closing_lines(game, None, Choice(ON.verb))
        return [line for line in lines if not line.secret]

    def options(self, game: GameState) -> list[Option]:
        holder = self.who_wakes(game)
        powers = [] if holder is None else self.powers(game, holder)
        if not powers:
            return [ON]
        return [*powers, NO_CHOICE] if self.optional else powers

    def resolve(self, game: GameState, choice: Choice) -> list[Step]:
        holder = self.who_wakes(game)
        if holder is not None and choice.verb not in (ON.verb, NO_CHOICE.verb):
            self.use(game, holder, choice)
        game.board.cue = tuple(self.closing_lines(game, holder, choice))
        return []


def touch(seats: tuple[SeatId, ...]) -> Line:
    """The secret line that goes with walking the circle."""
    return secret("call.touch", *seats) if seats else secret("call.touch_nobody")


@dataclass(frozen=True)
class HuntingCall(Call):
    """The pack's turn. On a quiet night it only meets."""

    optional = False

    def hunters(self, game: GameState) -> list[SeatId]:
        raise NotImplementedError

    def who_wakes(self, game: GameState) -> SeatId | None:
        return next(iter(self.hunters(game)), None)

    def hints(self, game: GameState, holder: SeatId) -> list[Line]:
        return [secret("call.wakes", *self.hunters(game))]

    def script(self, game: GameState) -> list[Line]:
        if not game.quiet_night:
            return super().script(game)
        holder = self.who_wakes(game)
        hints = [secret("call.decoy")] if holder is None else self.hints(game, holder)
        return [aloud(f"{self.key}.meet"), *hints]

    def options(self, game: GameState) -> list[Option]:
        return [ON] if game.quiet_night else super().options(game)
