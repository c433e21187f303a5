"""The events that titles and the stage look for. Never change one: finished games hold them."""

from enum import StrEnum


class WerewolvesEvent(StrEnum):
    TRIAL_PROPOSED = "trial.proposed"
    TRIAL_SECONDED = "trial.seconded"
    TRIAL_LAPSED = "trial.lapsed"
    TRIAL_TALLY = "trial.tally"
    TRIAL_FAILED = "trial.failed"
    SHOT_FIRED = "shot.fired"
    SHOT_HELD = "shot.held"
    LOVERS_DISCLOSED = "end.lovers"
    LOVERS_WON = "end.lovers_win"
