"""Reads guests' names from the lists that people really keep.

The modules here refuse a list with a whole clause, which becomes the {reason} of a message below.
"""

from pathlib import Path

from lcr_game.base import names
from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import decoding, sheets, text_lists, workbooks
from lcr_game.guest_lists.limits import MAX_BYTES, MAX_NAMES, too_big, too_many


def read_file(path: Path) -> list[str]:
    try:
        if path.exists() and not path.is_file():
            raise Mistake(_("it is not a file."))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise too_big()
        if data.startswith(b"PK"):
            return _tidied(workbooks.names_in(data))
        return _read(decoding.decode(data))
    except OSError as error:
        raise Mistake(
            _("Can't open {file}: {reason}.").format(file=path.name, reason=error.strerror)
        ) from None
    except Mistake as mistake:
        raise Mistake(
            _("Can't read names from {file}: {reason}").format(file=path.name, reason=mistake)
        ) from None


def read_text(text: str) -> list[str]:
    try:
        if len(text) > MAX_BYTES:
            raise too_big()
        return _read(text)
    except Mistake as mistake:
        raise Mistake(
            _("Can't read names from that text: {reason}").format(reason=mistake)
        ) from None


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
                counted(
                    "“{start}…” is too long for a name ({count} letter at most).",
                    "“{start}…” is too long for a name ({count} letters at most).",
                    names.MAX_NAME_LENGTH,
                    start=name[:24],
                )
            )
        guests.append(names.numbered(name, guests))
    if not guests:
        raise Mistake(_("there are no names in it."))
    return guests
