"""Whose phones are connected, over all the processes that serve a table."""

from collections.abc import Iterable
from time import monotonic

#: Each process reports this often, and at every change.
REPORT_SECONDS = 10.0
#: A phone or a process that has been silent for this long is away.
SILENCE_SECONDS = 25.0


class Presence:
    """Each process's latest report. One that has gone silent is forgotten."""

    def __init__(self) -> None:
        self._reports: dict[str, tuple[float, frozenset[int]]] = {}

    def note(self, process: str, people: Iterable[int]) -> None:
        now = monotonic()
        self._reports = {
            name: report
            for name, report in self._reports.items()
            if now - report[0] < SILENCE_SECONDS
        } | {process: (now, frozenset(people))}

    def people(self) -> frozenset[int]:
        return frozenset(person for _, people in self._reports.values() for person in people)
