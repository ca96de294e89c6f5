"""Frozen values to and from JSON. Reading checks every type, since files get edited."""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeAlias, TypeVar, cast, get_args, get_origin, get_type_hints

from lcr_game.engine import PipMapping, Rules
from lcr_game.saving.files import NewerFormatError

Json: TypeAlias = dict[str, Any]
Value = TypeVar("Value")

# What reading may raise when a file holds something other than what was written.
UNREADABLE = (ValueError, KeyError, TypeError, IndexError, AttributeError, RecursionError)

# Any other house rule is written only when it is on.
_RULES_ALWAYS_WRITTEN = ("starting_chips", "pips", "wild", "three_wilds", "final_roll")
_PLAIN = frozenset([str, int, float, bool])


def encode(value: Any) -> Any:
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Rules):
        keys = [*_RULES_ALWAYS_WRITTEN, *sorted(rule.name for rule in value.by_stage)]
        return {key: encode(getattr(value, key)) for key in keys}
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def decode(kind: type[Value], data: Any) -> Value:
    """A field that is absent takes its default, and one that is unknown is ignored.

    Not so in the rules, where ignoring one would play another game: that is a NewerFormatError.
    """
    return cast(Value, _decode(kind, data))


@cache
def _field_types(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


@cache
def _shape_of(kind: Any) -> tuple[Any, tuple[Any, ...], bool]:
    return get_origin(kind), get_args(kind), isinstance(kind, type) and is_dataclass(kind)


def _decode(kind: Any, data: Any) -> Any:
    if type(data) is kind and kind in _PLAIN:  # Most values are, and are spared the tests below.
        return data
    origin, inner, is_a_dataclass = _shape_of(kind)
    if origin is UnionType:
        return None if data is None else _decode(inner[0], data)
    if origin is tuple:
        return tuple(_decode(inner[0], item) for item in _decode(list, data))
    if origin is dict:
        return {key: _decode(inner[1], item) for key, item in data.items()}
    if kind in (Rules, PipMapping) and data.keys() - _field_types(kind).keys():
        raise NewerFormatError
    if is_a_dataclass:
        types = _field_types(kind)
        return kind(
            **{key: _decode(types[key], item) for key, item in data.items() if key in types}
        )
    if issubclass(kind, Enum):
        return kind(data)
    if type(data) is not kind:
        raise TypeError(f"{data!r} is not {kind.__name__}")
    return data
