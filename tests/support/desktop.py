"""One browser's own display, and its own session bus with a screensaver on it."""

import os
import signal
import subprocess
from contextlib import suppress

from tests.support.bus import Bus
from tests.support.programs import XVFB


class Desktop:
    """It lasts until the ExitStack `closing` closes, and so does what it starts."""

    def __init__(self, folder, closing):
        self.folder, self._closing = folder, closing
        self.bus = Bus(folder)
        closing.callback(self.bus.close)
        self.bus.offer("org.freedesktop.ScreenSaver")
        command = [XVFB.require(), "-displayfd", "1", "-screen", "0", "1920x1200x24"]
        xvfb = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        closing.callback(closing.enter_context(xvfb).terminate)
        kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
        self.env = kept | {
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            "DBUS_SESSION_BUS_ADDRESS": self.bus.address,
            "DBUS_SYSTEM_BUS_ADDRESS": self.bus.address,
            "HOME": str(folder),
            "TMPDIR": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "NO_AT_BRIDGE": "1",
        }

    def start(self, command, **env):
        with (self.folder / "output.log").open("ab") as log:
            options = {"stdout": log, "stderr": log, "start_new_session": True}
            process = subprocess.Popen(command, env=self.env | env, **options)
        self._closing.callback(_end_with_its_children, process)


def _end_with_its_children(process):
    with process, suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
