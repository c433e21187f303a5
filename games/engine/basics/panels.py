"""The parts of a screen that belong to one rule set."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Panel:
    """Plain, hashable values, which the screens draw with the template named by `key`."""

    key: ClassVar[str]
