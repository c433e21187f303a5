"""The events that titles, history and the stage look for. Never change one: history holds them."""

from enum import StrEnum

from games.engine.basics.events import CorrectionEvent


class LougawouEvent(StrEnum):
    MAYOR_ELECTED = "mayor.elected"
    MAYOR_DRAWN = "mayor.drawn"
    HEIR_NAMED = "mayor.heir"
    ELECTION_HANDS = "hands.election"
    NIGHTS_DEAD = "morning.dead"
    TIE_DECIDED = "vote.decided"
    HARPOON_THROWN = "harpoon.thrown"
    HARPOON_DECLINED = "harpoon.declined"
    CARD_TAKEN = "card.taken"
    CARD_GIVEN_UP = "card.given_up"
    CARD_TRANSFORMED = "card.transformed"
    CARD_RESTORED = "card.restored"
    PARTNERS_DISCLOSED = "end.partners"
    TRANCES_DISCLOSED = "end.trances"


MAKING_A_MAYOR = frozenset(
    {
        LougawouEvent.MAYOR_ELECTED,
        LougawouEvent.MAYOR_DRAWN,
        LougawouEvent.HEIR_NAMED,
        CorrectionEvent.MAYOR_NAMED,
    }
)
