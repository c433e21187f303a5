"""What the host is shown while they choose a correction. It tells who holds what."""

from dataclasses import dataclass

from games import engine
from games.engine import Answer, Choice, Foresight, GameState, Give, Option, Pick, Prompt, SeatId


@dataclass(frozen=True)
class CorrectionView:
    """Each field after `offered` is set once the host has got that far."""

    offered: tuple[Prompt, ...]
    correction: Prompt | None = None
    #: The player who is to get a card, and those that they may get.
    seat: SeatId | None = None
    cards: tuple[str, ...] = ()
    entry: Answer | None = None
    foresight: Foresight | None = None


def correction_view(
    game: GameState, step: str, verb: str, seat: SeatId | None, card: str
) -> CorrectionView:
    """Raises `Refused` for a whole choice that cannot be entered."""
    offered = engine.open_corrections(game)
    correction = next((each for each in offered if each.step == step), None)
    options: tuple[Option, ...] = correction.options if correction else ()
    option = next((each for each in options if each.verb == verb), None)
    if option is None or (isinstance(option, Pick) and seat not in option.legal):
        return CorrectionView(offered, correction)
    if isinstance(option, Give) and seat is not None and not card:
        return CorrectionView(offered, correction, seat, tuple(option.cards_for(seat)))
    entry = Answer(game.prompt_id, step, Choice(verb, () if seat is None else (seat,), card=card))
    return CorrectionView(offered, correction, entry=entry, foresight=engine.foresee(game, entry))
