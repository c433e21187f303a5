"""The events that titles look for. Finished games hold these names: never change one."""

from enum import StrEnum


class WerewolvesEvent(StrEnum):
    TRIAL_PROPOSED = "trial.proposed"
    TRIAL_SECONDED = "trial.seconded"
    TRIAL_FAILED = "trial.failed"
    LOVERS_DISCLOSED = "end.lovers"
    LOVERS_WON = "end.lovers_win"
