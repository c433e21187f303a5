"""The game's own time, which stops when the host pauses."""

from dataclasses import dataclass

from .stored import Stored

#: Two servers' clocks may differ by this much. A longer step back means that one has been set.
LONGEST_STEP_BACK = 3


@dataclass
class Clock(Stored, key="clock"):
    """`now` and `wall` are the latest command's game time and wall time.

    `behind` is wall time less game time, while the clock runs.
    """

    now: float = 0.0
    behind: float = 0.0
    paused: bool = False
    wall: float = 0.0

    def advance(self, wall: float) -> None:
        if self.wall - wall > LONGEST_STEP_BACK:
            self.behind -= self.wall - wall
        self.wall = wall
        if not self.paused:
            self.now = max(self.now, wall - self.behind)

    def resume(self, wall: float) -> None:
        if self.paused:
            self.paused = False
            self.behind = wall - self.now

    def timer(self, deadline: float) -> "Timer":
        if self.paused:
            return Timer(seconds_left=round(deadline - self.now))
        return Timer(ends_at=round((deadline + self.behind) * 1000))


@dataclass(frozen=True)
class Timer:
    """A deadline for a screen: running until `ends_at` (Unix ms), or stopped at `seconds_left`.

    A running timer reads the same whenever it is looked at, so it never makes two views differ.
    """

    ends_at: int | None = None
    seconds_left: int = 0
