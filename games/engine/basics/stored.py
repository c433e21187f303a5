"""How the engine's dataclasses become JSON and come back.

A class is stored under its `family` and `key`. A field is stored under the key that `stored_as`
gives it, or else under its name, and is left out while it holds its default. Keys and defaults are
therefore part of the saved format.

Each rule set has keys of its own, so two of them can both have a step called "heal".
"""

import dataclasses
import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Any, ClassVar, TypeVar, get_type_hints

#: The owner of the classes that belong to no rule set.
SHARED = ""
#: Every stored class, by its family and key, then by its owner.
CLASSES: dict[str, dict[str, type["Stored"]]] = defaultdict(dict)

_TAG, _LIST, _SET, _DICT = "$", "$list", "$set", "$dict"
_CONTAINER_TAGS: dict[type, str] = {list: _LIST, dict: _DICT}


def owner_of(kind: type) -> str:
    """The folder under `rulesets/` in which the class is defined. This is never stored."""
    return kind.__module__.partition(".rulesets.")[2].partition(".")[0]


class Stored:
    """Base of everything a saved game holds. Declare one as `class X(Stored, key="x")`."""

    family: ClassVar[str] = ""
    key: ClassVar[str]

    def __init_subclass__(cls, key: str | None = None) -> None:
        if key is None:
            return
        cls.key = key
        owner, taken = owner_of(cls), CLASSES[cls.family + key]
        if owner in taken or SHARED in taken or (taken and owner == SHARED):
            raise TypeError(f"two classes are stored as {cls.family + key!r}")
        taken[owner] = cls


S = TypeVar("S", bound=Stored)
T = TypeVar("T")


def stored_as(key: str) -> dict[str, str]:
    """A field's `metadata`. With it, the field can be renamed and what is stored stays the same."""
    return {"key": key}


def stored_key(field: dataclasses.Field[Any]) -> str:
    return str(field.metadata.get("key", field.name))


@cache
def stored_fields(kind: Any) -> tuple[tuple[str, str, object], ...]:
    """The key, the name and the default of each field."""
    return tuple((stored_key(each), each.name, each.default) for each in dataclasses.fields(kind))


def to_keys(value: Any) -> dict[str, Any]:
    """A dataclass's fields by their stored keys, for a JSON column or an export."""
    return {key: getattr(value, name) for key, name, _ in stored_fields(value.__class__)}


def from_keys(kind: type[T], data: Mapping[str, Any], owner: str = SHARED) -> T:
    """The reverse of `to_keys`, once through JSON. It knows the classes of that `owner`."""
    readers, values = _readers(kind), {}  # type: ignore[arg-type]
    for key, item in data.items():
        name, to_member = readers[key]
        values[name] = to_member(item) if to_member else decode(item, owner)
    return kind(**values)


def dumps(value: Stored) -> str:
    """Equal values give equal texts."""
    return json.dumps(value, default=_encode, separators=(",", ":"), check_circular=False)


def loads(text: str, kind: type[S], owner: str = SHARED) -> S:
    """Raises TypeError if the text holds anything but a `kind`."""
    value = decode(json.loads(text), owner)
    if not isinstance(value, kind):
        raise TypeError(f"expected a stored {kind.__name__}, found {type(value).__name__}")
    return value


def decode(data: Any, owner: str) -> Any:
    """Like `loads`, for JSON that has been parsed. It uses `data` up."""
    if isinstance(data, list):
        return tuple(decode(item, owner) for item in data)
    if not isinstance(data, dict):
        return data
    if _TAG in data:
        known = CLASSES[data.pop(_TAG)]
        return from_keys(known.get(owner) or known[SHARED], data, owner)
    if _LIST in data:
        return [decode(item, owner) for item in data[_LIST]]
    if _SET in data:
        return frozenset(data[_SET])
    return {name: decode(item, owner) for name, item in data[_DICT].items()}


def _encode(value: Any) -> dict[str, Any]:
    """A list or a dict can be a field, but never an item of one: that must be a tuple."""
    if isinstance(value, frozenset):
        return {_SET: sorted(value)}
    data = {_TAG: value.family + value.key}
    for key, name, default in stored_fields(value.__class__):
        held = getattr(value, name)
        if held != default:
            tag = _CONTAINER_TAGS.get(type(held))
            data[key] = {tag: held} if tag else held
    return data


@cache
def _readers(kind: Any) -> dict[str, tuple[str, Callable[[Any], Enum] | None]]:
    """By key, each field's name and, if it is an enumeration, what finds its member."""
    finders = {
        name: getattr(hint, "from_stored", hint)
        for name, hint in get_type_hints(kind).items()
        if isinstance(hint, type) and issubclass(hint, Enum)
    }
    return {key: (name, finders.get(name)) for key, name, _ in stored_fields(kind)}
