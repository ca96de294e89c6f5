"""Guests' records as text, in files that may be old, torn or saved again by an editor."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from lcr_game.party.people.guests import Guest
from lcr_game.saving import codec, files

_STRING = r'"(?:[^"\\\n\0]|\\.)*"'
_OPENING = r'\{\s*"id":\s*'
_WHOLE_REST = rf'(?:{_STRING}|[^"{{}}\0])*\}}'
_TORN_REST = rf'(?:{_STRING}|[^"{{\n\0])*(?:"[^\n\0]*)?'
_RECORD = _OPENING + _STRING + _WHOLE_REST
# A tear can take the mark that tells the encoding, so every file is searched in each of these.
# Each has the size of its unit, and the error handler that lets any bytes through unchanged.
_ENCODINGS = (
    ("utf-8", 1, "surrogateescape"),
    ("utf-16-le", 2, "surrogatepass"),
    ("utf-16-be", 2, "surrogatepass"),
)


def edited(data: bytes, edit: Callable[[str], str]) -> bytes:
    """Every byte that `edit` leaves alone stays as it was."""
    for encoding, unit, errors in _ENCODINGS:
        end = len(data) - len(data) % unit
        data = edit(data[:end].decode(encoding, errors)).encode(encoding, errors) + data[end:]
    return data


def guests_named(name: str, text: str) -> Iterator[Guest]:
    for record in re.findall(_RECORD, text) if _as_saved(name) in text else ():
        with suppress(*codec.UNREADABLE):
            if (guest := codec.decode(Guest, json.loads(record))).name == name:
                yield guest


def substituted(text: str, replacements: Mapping[str, Guest]) -> str:
    """It works on the text, so it needs no upgrade, and changes nothing else."""
    for old, new in replacements.items():
        if (old_id := json.dumps(old)) in text:
            record = f"{_OPENING}{re.escape(old_id)}(?:{_WHOLE_REST}|{_TORN_REST})"
            text = files.one_line(codec.encode(new)).join(re.split(record, text))
            text = text.replace(old_id, json.dumps(new.id))
    return text


def without_stray(name: str, text: str) -> str:
    """Erases a name that a tear has parted from its id. Whole lines and records are spared."""
    saved = _as_saved(name)
    if saved not in text:
        return text
    word = re.escape(saved)
    stray = re.compile(rf'({_RECORD})|(?<="){word}(?![\w ]|":)|(?<![\w ]){word}(?="(?!:))')
    return "".join(
        stray.sub(r"\1", piece) if saved in piece and not _is_json(piece) else piece
        for piece in re.split(r"([\n\0]+)", text)
    )


def _as_saved(name: str) -> str:
    return files.one_line(name)[1:-1]


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except codec.UNREADABLE:
        return False
