"""On a process's path, this sets its wall clock by the seconds in the file that SET_CLOCK names."""

import os
import threading
import time
from pathlib import Path

import time_machine

_file = Path(os.environ["SET_CLOCK"])
_shift = float(_file.read_text())
_traveller = time_machine.travel(time.time() + _shift).start()


def _follow(shift):
    while True:
        time.sleep(0.02)
        wanted = float(_file.read_text() or shift)
        _traveller.shift(wanted - shift)
        shift = wanted


threading.Thread(target=_follow, args=[_shift], daemon=True).start()
