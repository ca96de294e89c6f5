"""Contacts shared from a phone or an address book, as vCards."""

from typing import Any

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import people
from lcr_game.guest_lists.reading import Line, Reading, Reason


def is_vcard(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n")[:11].upper() == "BEGIN:VCARD"


def read(text: str) -> Reading:
    import vobject

    lines = (line.rstrip() for line in text.strip("\ufeff\x1a \t\r\n").splitlines())
    try:
        cards = list(vobject.readComponents("\n".join(lines), allowQP=True))
    except Exception as error:  # vobject passes on whatever its decoders raise
        raise Mistake(_("it is a damaged vCard; copy the names and paste them.")) from error
    return Reading("", lambda: map(_line, cards))


def _line(card: Any) -> Line:
    def field(name: str) -> str:
        value = card.getChildValue(name, "")
        return (" ".join(value) if isinstance(value, list) else str(value)).strip()

    if name := field("fn") or field("n") or field("nickname") or field("email"):
        return people.read(name)
    return Line.of(field("org") or field("tel") or "vCard", Reason.NOT_A_NAME)
