"""What the host chooses before the deal."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import Field, dataclass, fields, replace
from enum import IntEnum
from typing import Any, Self, cast

from .phrases import Refused
from .stored import Stored, stored_key


class WrongSetting(Refused, ValueError):
    """The rule set has no such setting, or the setting cannot take that value."""

    def __init__(self, key: str, value: object) -> None:
        super().__init__("refused.setting")
        self.args = (f"{key}={value!r} is not a setting of this rule set",)


class Dealing(IntEnum):
    """How the players learn their cards."""

    TO_PHONES = 0
    REAL_DECK = 1
    BY_TOUCH = 2
    PASSED_ROUND = 3


@dataclass(frozen=True)
class Setting:
    """One setting, as the lobby offers it. A switch has the values 0 and 1."""

    key: str
    default: int
    values: tuple[int, ...]


def seconds(*offered: int) -> dict[str, tuple[int, ...]]:
    """A duration's `metadata`. The lobby offers these; a program may give any above zero."""
    return {"seconds": offered}


@dataclass(frozen=True)
class Settings(Stored):
    """A rule set's subclass has a field for each setting: a bool, an IntEnum or some `seconds`.

    A wrong value raises `WrongSetting`. A game saved before a field was added gets its default.
    """

    family = "settings."
    dealing: Dealing = Dealing.TO_PHONES

    def __post_init__(self) -> None:
        for each in fields(self):
            value = getattr(self, each.name)
            if "seconds" in each.metadata:
                if type(value) not in (int, float) or not 0 < value < float("inf"):
                    raise WrongSetting(each.name, value)
            elif offered := _offered(each):
                if not isinstance(value, int) or value not in offered:
                    raise WrongSetting(each.name, value)
                object.__setattr__(self, each.name, type(cast("Any", each.default))(value))

    @classmethod
    def offered(cls) -> tuple[Setting, ...]:
        """Those that the lobby shows, in its order."""
        return tuple(
            Setting(stored_key(each), int(cast("int", each.default)), values)
            for each in fields(cls)
            if (values := _offered(each))
        )

    def changed(self, chosen: Mapping[str, Any]) -> Self:
        """A copy with these values, by key. A wrong key or value raises `WrongSetting`."""
        names = {stored_key(each): each.name for each in fields(self)}
        for key in chosen.keys() - names.keys():
            raise WrongSetting(key, chosen[key])
        return replace(self, **{names[key]: value for key, value in chosen.items()})

    @classmethod
    def salvaged(cls, chosen: Mapping[str, Any]) -> Self:
        """The defaults, changed by whichever of these values are right for this rule set."""
        settings = cls()
        for key, value in chosen.items():
            with suppress(WrongSetting):
                settings = settings.changed({key: value})
        return settings


def _offered(setting: Field[Any]) -> tuple[int, ...]:
    if isinstance(setting.default, bool):
        return (0, 1)
    if isinstance(setting.default, IntEnum):
        return tuple(map(int, type(setting.default)))
    return tuple(setting.metadata.get("seconds", ()))
