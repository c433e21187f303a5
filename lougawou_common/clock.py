"""The time by which deadlines run. Setting the machine's clock does not move it."""

import json
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings

from lougawou_common.storage.durable import writing

#: A smaller change in the gap to the machine's clock is only the time between two readings.
SMALLEST_JUMP_SECONDS = 0.5


def _uptime() -> float:
    """Unlike `time.monotonic` on Linux and macOS, this goes on while a laptop's lid is closed."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":  # noqa: RET505
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    else:
        return time.monotonic()


class SteadyClock:
    """Starts at the machine's time, then only counts the seconds that pass.

    Its reading is kept in the data folder, so that workers agree and a restart goes on from it.
    """

    def __init__(self) -> None:
        self._at_boot = time.time() - _uptime()
        self._ahead = 0.0

    def now(self) -> float:
        """In seconds, like `time.time`."""
        return self._at_boot + _uptime()

    def milliseconds(self) -> int:
        """The same, as a page counts it."""
        return round(self.now() * 1000)

    def date_and_time(self) -> datetime:
        return datetime.fromtimestamp(self.now(), UTC)

    def follow_running_server(self) -> None:
        """Read exactly what another process on this data folder reads."""
        self._at_boot = self._kept().get("at_boot", self._at_boot)
        self._ahead = self.now() - time.time()

    def resume(self) -> None:
        """Go on from the last server, which may have run before the machine restarted."""
        self._at_boot = time.time() + self._kept().get("ahead", 0) - _uptime()

    def keep(self) -> None:
        ahead = self.now() - time.time()
        with writing(self._file) as file:
            file.write(json.dumps({"at_boot": self._at_boot, "ahead": ahead}).encode())
        self._ahead = ahead

    def keep_after_a_jump(self) -> None:
        if abs(self.now() - time.time() - self._ahead) > SMALLEST_JUMP_SECONDS:
            self.keep()

    @property
    def _file(self) -> Path:
        return Path(settings.DATA_FOLDER) / "clock.json"

    def _kept(self) -> dict[str, float]:
        return json.loads(self._file.read_bytes()) if self._file.exists() else {}


clock = SteadyClock()
