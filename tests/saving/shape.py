"""The shape of all that is stored. `python -m tests.saving.sample` pins it for this format."""

import json
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

from lcr_game.engine import Face, Rules, house_rules
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Settings
from lcr_game.saving import codec, journal, upgrades


def pin():
    return Path(__file__).parent / "shapes" / f"format-{upgrades.FORMAT}.json"


def stored_shape():
    """Flat, so that a change shows as a line. Defaults count, since a missing key takes one."""
    shape = {
        "record types": sorted(journal.RECORD_TYPES),
        "house rules": sorted(rule.name for rule in house_rules.REGISTRY),
        "faces": sorted(face.value for face in Face),
    }

    def describe(kind):
        if inner := [describe(argument) for argument in get_args(kind) if argument is not ...]:
            return {tuple: "list of {}", dict: "map of {} to {}"}.get(
                get_origin(kind), " or ".join(inner)
            ).format(*inner)
        if is_dataclass(kind):
            add(kind.__name__.lower(), kind)
            return kind.__name__.lower()
        if issubclass(kind, Enum):
            return " | ".join(sorted(member.value for member in kind))
        return "null" if kind is type(None) else kind.__name__

    def add(name, kind):
        types = get_type_hints(kind)
        for field in fields(kind):
            if kind is not Rules or field.name in codec.encode(Rules()):  # or only its name is
                meaning = describe(types[field.name])
                if field.default is not MISSING:
                    meaning += f" = {codec.encode(field.default)!r}"
                shape[f"{name}.{field.name}"] = meaning

    describe(Settings)
    describe(Guest)
    for name, kind in journal.RECORD_TYPES.items():
        add(f"{name} record", kind)
    return shape


def write_pin():
    pin().write_text(json.dumps(stored_shape(), indent=2, sort_keys=True) + "\n", "utf-8")
