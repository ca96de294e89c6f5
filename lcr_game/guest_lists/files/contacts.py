"""Contacts shared from a phone or an address book, as vCards."""

import io
import re
from typing import Any

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import people
from lcr_game.guest_lists.reading import ListLine, ListReading, Reason, Way

is_vcard = re.compile(r"(?i)[\ufeff\s]*BEGIN:VCARD").match
# Only these are parsed, so that a broken photo or an odd line can't spoil the names.
_NEEDED = re.compile(r"(?i)(?:\w+\.)?(?:BEGIN|END|VERSION|FN|N|NICKNAME|EMAIL|ORG|TEL)[;:]")


def read(text: str) -> ListReading:
    import vobject

    tidied = re.sub(r"\r+\n?", "\n", text.strip("\ufeff\x1a \t\r\n"))
    lines = (line.rstrip() for line, _number in vobject.base.getLogicalLines(io.StringIO(tidied)))
    try:
        cards = list(vobject.readComponents("\n".join(filter(_NEEDED.match, lines))))
    except Exception as error:  # vobject passes on whatever its decoders raise
        raise Mistake(_("it is a damaged vCard; copy the names and paste them.")) from error
    return ListReading("", lambda: map(_line, cards))


def _line(card: Any) -> ListLine:
    def field(name: str) -> str:
        value = card.getChildValue(name, "")
        return (" ".join(value) if isinstance(value, list) else str(value)).strip()

    name = field("fn") or field("n") or field("nickname") or field("org") or field("email")
    if name and (field("n") or name != field("org")):  # a business has no name but its own
        return people.read(name).prefer(Way.FLIPPED)  # one card, so "Quill, Nora" is one name
    return ListLine.of(field("org") or field("tel") or "vCard", Reason.NOT_A_NAME)
