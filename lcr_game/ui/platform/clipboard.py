"""The system's clipboard, which may be busy, or hold any bytes at all."""

import pygame

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake


def read() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # X11 hands on whatever the other program gave
        return _in_another_encoding(error.object)
    except pygame.error:
        raise _busy() from None


def write(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:  # Windows lets one program at a time open it
        raise _busy() from None


def _in_another_encoding(data: bytes) -> str:
    from lcr_game.guest_lists.files.decoding import decode

    try:
        return decode(data)
    except Mistake:
        raise Mistake(_("What was copied is not text.")) from None


def _busy() -> Mistake:
    return Mistake(_("Another program is using the clipboard. Try again."))
