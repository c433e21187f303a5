"""How the engine's dataclasses become JSON and come back.

A class is stored under its `family` and `key`. A field is stored under the key that `stored_as`
gives it, or else under its name, and is left out while it holds its default. Keys and defaults are
therefore part of the saved format.
"""

import dataclasses
import json
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, TypeVar

_CLASSES: dict[str, type["Stored"]] = {}
_PLAIN = (str, int, float, bool, type(None))
#: Most values are plain. Telling so by their exact type spares a call for each.
_EXACTLY_PLAIN = frozenset(_PLAIN)
_TAG, _LIST, _SET, _DICT = "$", "$list", "$set", "$dict"


class Stored:
    """Base of everything a saved game holds. Declare one as `class X(Stored, key="x")`."""

    family: ClassVar[str] = ""
    key: ClassVar[str]

    def __init_subclass__(cls, key: str | None = None) -> None:
        if key is not None:
            cls.key = key
            if _CLASSES.setdefault(cls.family + key, cls) is not cls:
                raise TypeError(f"two classes are stored as {cls.family + key!r}")


S = TypeVar("S", bound=Stored)
T = TypeVar("T")


def dumps(value: Stored) -> str:
    return json.dumps(_encode(value), separators=(",", ":"), check_circular=False)


def loads(text: str, kind: type[S]) -> S:
    value = _decode(json.loads(text))
    if not isinstance(value, kind):
        raise TypeError(f"expected a stored {kind.__name__}, found {type(value).__name__}")
    return value


def stored_as(key: str) -> dict[str, str]:
    """A field's `metadata`. With it, the field can be renamed and what is stored stays the same."""
    return {"key": key}


def to_keys(value: Any) -> dict[str, Any]:
    """A dataclass's fields by their stored keys, for a JSON column or an export."""
    return {key: getattr(value, name) for key, name, _ in stored_fields(value.__class__)}


def from_keys(kind: type[T], data: Mapping[str, Any]) -> T:
    """The reverse of `to_keys`, once through JSON."""
    names = _names(kind)  # type: ignore[arg-type]
    return kind(**{names[key]: _decode(item) for key, item in data.items()})


@cache
def stored_fields(kind: Any) -> tuple[tuple[str, str, object], ...]:
    """The key, the name and the default of each field."""
    fields = dataclasses.fields(kind)
    return tuple((each.metadata.get("key", each.name), each.name, each.default) for each in fields)


@cache
def _names(kind: Any) -> dict[str, str]:
    return {key: name for key, name, _ in stored_fields(kind)}


def _encode(value: Any) -> Any:
    if isinstance(value, Stored):
        kind: Any = type(value)
        data = {_TAG: value.family + value.key}
        for key, name, default in stored_fields(kind):
            held = getattr(value, name)
            if held != default:
                data[key] = held if type(held) in _EXACTLY_PLAIN else _encode(held)
        return data
    if isinstance(value, tuple):
        return [item if type(item) in _EXACTLY_PLAIN else _encode(item) for item in value]
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, list):
        return {_LIST: [_encode(item) for item in value]}
    if isinstance(value, frozenset):
        return {_SET: sorted(value)}
    if isinstance(value, dict):
        return {_DICT: {name: _encode(item) for name, item in value.items()}}
    raise TypeError(f"a game cannot store {value!r}")


def _decode(data: Any) -> Any:
    if isinstance(data, list):
        return tuple(_decode(item) for item in data)
    if not isinstance(data, dict):
        return data
    if _TAG in data:
        return from_keys(_CLASSES[data.pop(_TAG)], data)
    if _LIST in data:
        return [_decode(item) for item in data[_LIST]]
    if _SET in data:
        return frozenset(data[_SET])
    return {name: _decode(item) for name, item in data[_DICT].items()}
