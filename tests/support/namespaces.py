"""Machines that are network namespaces of the test's own, joined by virtual cables."""

import shlex
import subprocess

import pytest

from tests.support.browser import FLAGS
from tests.support.programs import CHROMIUM, IP, UNSHARE


class Machine:
    """A process holds it open until `close`. Only one made `beside` it can be wired to it."""

    def __init__(self, beside=None):
        own = (
            [*beside.inside, UNSHARE.require()]
            if beside
            else [UNSHARE.require(), "--map-root-user"]
        )
        self._holder = subprocess.Popen(
            [*own, "--net", "sh", "-c", f"{IP.require()} link set lo up && echo up && exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        if self._holder.stdout.readline() != b"up\n":
            self.close()
            pytest.skip("This machine allows no network namespace.")
        self.pid = self._holder.pid
        self.inside = [
            "nsenter",
            f"--target={self.pid}",
            "--user",
            "--net",
            "--preserve-credentials",
        ]

    def ip(self, *commands):
        for command in commands:
            subprocess.run([*self.inside, IP.require(), *command.split()], check=True)

    def plug(self, adapter, address):
        self.ip(f"address add {address} dev {adapter}", f"link set {adapter} up")

    def launch_chromium(self, playwright, folder):
        script = folder / f"chromium-{self.pid}"
        script.write_text(
            f'#!/bin/sh\nexec {shlex.join([*self.inside, CHROMIUM.require()])} "$@"\n'
        )
        script.chmod(0o755)
        return playwright.chromium.launch(executable_path=script, args=FLAGS)

    def close(self):
        self._holder.communicate()
