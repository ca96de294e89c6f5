"""Reads guests' names from the lists that people really keep.

The rule: every line is either seated or shown as left out, with the reason, and what is unsure is
said. So no module here drops a line; each marks it, and the host has the last word.

Only what is no list at all is refused, with a clause that becomes the {reason} of a message below.
"""

from pathlib import Path

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import cells, tables, typed_lists
from lcr_game.guest_lists.files import archives, contacts, decoding, documents, workbooks
from lcr_game.guest_lists.limits import MAX_BYTES, too_big
from lcr_game.guest_lists.reading import ListReading, Reason, quote
from lcr_game.guest_lists.vocabulary import LINK


def read_file(path: Path) -> list[ListReading]:
    """The ways to read it, the likeliest first."""
    try:
        if path.exists() and not path.is_file():
            raise Mistake(_("it is not a file."))
        with path.open("rb") as opened:
            return _not_empty(_from_bytes(opened.read(MAX_BYTES + 1)))
    except OSError as error:
        said, reason = _("Can't open {file}: {reason}."), error.strerror
    except Mistake as mistake:
        said, reason = _("Can't read names from {file}: {reason}"), str(mistake)
    raise Mistake(said.format(file=quote(path.name), reason=reason))


def read_text(text: str) -> list[ListReading]:
    try:
        return _not_empty(_from_text(text))
    except Mistake as mistake:
        said = _("Can't read names from that text: {reason}")
        raise Mistake(said.format(reason=mistake)) from None


def _from_bytes(data: bytes) -> list[ListReading]:
    if len(data) > MAX_BYTES:
        raise too_big()
    decoding.refuse_other_formats(data)
    if not data.startswith(b"PK\x03\x04"):
        return _from_text(decoding.decode(data))
    with archives.folders_in(data) as folders:
        if "word" in folders:
            return _from_text(documents.text_of(data))
        sheets = workbooks.sheets_of(data)
    return tables.read_sheets(sheets)


def _from_text(text: str) -> list[ListReading]:
    if len(text) > MAX_BYTES:
        raise too_big()
    if contacts.is_vcard(text):
        return [contacts.read(text)]
    lines = decoding.lines_of(text)
    typed = list(cells.without_gaps(cells.Row([line.strip()]) for line in lines))
    table = None if typed_lists.is_chat(typed) else cells.table_in(lines)
    return tables.read(table) if table else [typed_lists.read(typed)]


def _not_empty(readings: list[ListReading]) -> list[ListReading]:
    lines = readings[0].lines if readings else []
    if all(line.left_out == Reason.HEADINGS or LINK.fullmatch(line.text) for line in lines):
        raise Mistake(_("there are no names in it."))
    return readings
