"""What the host chooses before the deal."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import Field, dataclass, field, fields, replace
from enum import IntEnum
from functools import cache, cached_property
from types import MappingProxyType
from typing import Any, Self, cast

from .own_cards import OWN_KEYS, OwnCardText
from .phrases import Phrase, Refused, SeatId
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
    is_house_rule: bool = False


#: The `metadata` of a switch that is a house rule: off by default, and public while it is on.
HOUSE_RULE = MappingProxyType({"house_rule": True})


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
    quiet_first_night: bool = field(default=False, metadata=HOUSE_RULE)
    hidden_cards: bool = field(default=False, metadata=HOUSE_RULE)
    dead_watch: bool = field(default=False, metadata=HOUSE_RULE)
    own_cards: tuple[OwnCardText, ...] = ()
    #: The app is the host, and every choice is made on a phone.
    no_host: bool = False
    #: Whether, with no host, each wave of the night gets twice its time.
    long_waves: bool = False
    #: Whether a host's table votes on its phones.
    phone_votes: bool = False

    def __post_init__(self) -> None:
        if not _fit_their_slots(self.own_cards):
            raise WrongSetting("own_cards", self.own_cards)
        for each in fields(self):
            value = getattr(self, each.name)
            if "seconds" in each.metadata:
                if type(value) not in (int, float) or not 0 < value < float("inf"):
                    raise WrongSetting(each.name, value)
            elif offered := _offered(each):
                if not isinstance(value, int) or value not in offered:
                    raise WrongSetting(each.name, value)
                object.__setattr__(self, each.name, type(cast("Any", each.default))(value))

    @property
    def has_surveys(self) -> bool:
        """Whether any choice of the living is made on phones."""
        return self.no_host or self.phone_votes

    def faults(self, phoneless: Collection[SeatId] = ()) -> list[Phrase]:
        """What cannot be combined, at a table where these seats have no phone."""
        if not self.no_host:
            return []
        found = {
            Phrase("no_host.dealing"): self.dealing != Dealing.TO_PHONES,
            Phrase("no_host.own_cards"): bool(self.own_cards),
            Phrase("no_host.phoneless", who=tuple(sorted(phoneless))): bool(phoneless),
        }
        return [fault for fault, holds in found.items() if holds]

    @cached_property
    def house_rules(self) -> tuple[str, ...]:
        """The keys of those that are on."""
        return tuple(
            each.key for each in self.offered() if each.is_house_rule and getattr(self, each.key)
        )

    @classmethod
    @cache
    def offered(cls) -> tuple[Setting, ...]:
        """Those that the lobby shows, in its order."""
        return tuple(
            Setting(
                stored_key(each),
                int(cast("int", each.default)),
                values,
                is_house_rule=each.metadata == HOUSE_RULE,
            )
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


def _fit_their_slots(texts: object) -> bool:
    return (
        isinstance(texts, tuple)
        and all(isinstance(text, OwnCardText) and text.card in OWN_KEYS for text in texts)
        and len({text.slot for text in texts}) == len(texts)
    )


def _offered(setting: Field[Any]) -> tuple[int, ...]:
    if isinstance(setting.default, bool):
        return (0, 1)
    if isinstance(setting.default, IntEnum):
        return tuple(map(int, type(setting.default)))
    return tuple(setting.metadata.get("seconds", ()))
