"""Reads guests' names from the lists that people really keep."""

from pathlib import Path

from lcr_game.base import names
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import decoding, sheets, text_lists, workbooks
from lcr_game.guest_lists.limits import MAX_BYTES, MAX_NAMES, too_big, too_many


def read_file(path: Path) -> list[str]:
    try:
        if path.exists() and not path.is_file():
            raise Mistake("it is not a file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise too_big()
        if data.startswith(b"PK"):
            return _tidied(workbooks.names_in(data))
        return _read(decoding.decode(data))
    except OSError as error:
        raise Mistake(f"Can't open {path.name}: {error.strerror}.") from None
    except Mistake as mistake:
        raise Mistake(f"Can't read names from {path.name}: {mistake}") from None


def read_text(text: str) -> list[str]:
    try:
        if len(text) > MAX_BYTES:
            raise too_big()
        return _read(text)
    except Mistake as mistake:
        raise Mistake(f"Can't read names from that text: {mistake}") from None


def _read(text: str) -> list[str]:
    lines = decoding.lines_of(text)
    if recipients := text_lists.email_recipients(lines):
        return _tidied(recipients)
    rows = sheets.rows_of(lines)
    return _tidied(sheets.names_in(rows) if rows else text_lists.names_in(lines))


def _tidied(found: list[str]) -> list[str]:
    if len(found) > MAX_NAMES:
        raise too_many()
    guests: list[str] = []
    for name in filter(None, map(names.tidy, found)):
        if len(name) > names.MAX_NAME_LENGTH:
            raise Mistake(
                f"“{name[:24]}…” is too long for a name ({names.MAX_NAME_LENGTH} letters at most)."
            )
        guests.append(names.numbered(name, guests))
    if not guests:
        raise Mistake("there are no names in it.")
    return guests
