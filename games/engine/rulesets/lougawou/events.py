"""The events that titles and history look for. History holds these names: never change one."""

from enum import StrEnum


class LougawouEvent(StrEnum):
    MAYOR_ELECTED = "mayor.elected"
    MAYOR_DRAWN = "mayor.drawn"
    ELECTION_HANDS = "hands.election"
    VOTE_TIED = "vote.tied"
    TIE_DECIDED = "vote.decided"
    HARPOON_THROWN = "harpoon.thrown"
    HARPOON_DECLINED = "harpoon.declined"
    CARD_TAKEN = "card.taken"
    CARD_GIVEN_UP = "card.given_up"
    CARD_TRANSFORMED = "card.transformed"
    CARD_RESTORED = "card.restored"
    PARTNERS_DISCLOSED = "end.partners"
    TRANCES_DISCLOSED = "end.trances"
