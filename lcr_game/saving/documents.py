"""The files that are written whole: the settings and the guests."""

import json
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any

from lcr_game.saving import upgrades
from lcr_game.saving.codec import UNREADABLE, Json
from lcr_game.saving.files import one_line


@dataclass
class Document:
    entries: Json  # in today's format, whatever the file's
    written_in: int
    damaged: bool = False


def empty(*, damaged: bool = False) -> Document:
    return Document({}, upgrades.FORMAT, damaged)


def text(data: Json) -> str:
    """One entry to a line, which reads well and lets `parse` rescue part of a file."""

    def spread(value: Any) -> str:
        if value and isinstance(value, list) and isinstance(value[0], dict):
            return "[\n" + ",\n".join(f"    {one_line(item)}" for item in value) + "\n  ]"
        return one_line(value)

    entries = {"format": upgrades.FORMAT, **data}.items()
    return "{\n" + ",\n".join(f'  "{key}": {spread(value)}' for key, value in entries) + "\n}\n"


def parse(kind: upgrades.FileKind, whole: str) -> Document:
    """As many entries as can be read. Raises NewerFormatError."""
    lines = whole.splitlines()
    last_tries = range(len(lines), max(0, len(lines) - 1000), -1)
    cut = ("\n".join(lines[:keep]).rstrip(",\0") for keep in last_tries)
    for attempt in chain([whole], (start + ending for start in cut for ending in ("}", "]}"))):
        with suppress(*UNREADABLE):
            data = json.loads(attempt)
            version = upgrades.format_of(data)
            return Document(upgrades.upgraded(kind, data, version), version, attempt is not whole)
    return empty(damaged=True)
