"""The system's clipboard, which may be busy, or hold any bytes at all."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake

if TYPE_CHECKING:
    from lcr_game.photos.pictures import Picture

_PATIENCE = 5  # seconds for another program to hand its picture over


def read() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # X11 hands on whatever the other program gave
        return _in_another_encoding(error.object)
    except pygame.error:
        raise _busy() from None


def photos() -> "list[Path | Picture]":
    """The picture, or the files of photos, that were copied. There are none if words were."""
    from lcr_game.photos import background, files

    if text := read().strip():  # A file manager on Linux copies its files as their paths.
        paths = [Path(line) for line in text.splitlines()]
        paths *= all(path.is_absolute() for path in paths)
    else:
        from lcr_game.photos import pictures

        try:
            copied = background.started(pictures.copied).result(_PATIENCE)
        except TimeoutError:
            raise _busy() from None
        if not isinstance(copied, list):
            return [copied]
        paths = copied
    return [path for path in paths if files.is_meant_as_photos(path)]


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
