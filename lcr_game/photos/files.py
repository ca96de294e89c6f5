"""Which files are photos, and whose."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from lcr_game.base import names
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake

ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".hif")
# These can't be read, but whoever drops one means it as a photo, and must be told so.
_OTHER_PICTURES = (".avif", ".bmp", ".dng", ".gif", ".jxl", ".tif", ".tiff")
_CAMERA_NAME = re.compile(r"\d{3}")  # IMG_0042, or a date
# How their own languages write these letters where they can't be typed.
_SPELT_OUT = str.maketrans({"ä": "ae", "å": "aa", "đ": "dj", "ö": "oe", "ø": "oe", "ü": "ue"})

_Words = tuple[str, ...]


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in (*ENDINGS, *_OTHER_PICTURES)


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path's raises on a long name)


def pictures_in(folder: Path) -> list[Path]:
    try:
        # A Mac leaves a hidden twin of each file on a memory stick.
        found = [f for f in folder.iterdir() if is_picture(f) and not f.name.startswith(".")]
    except OSError as error:
        raise unreadable(folder, error) from None
    if not found:
        raise Mistake(_("There are no photos in “{file}”.").format(file=label(folder)))
    return sorted(found)


def unreadable(path: Path, error: OSError) -> Mistake:
    refusal = _("Can't open “{file}”: {reason}.")
    return Mistake(refusal.format(file=label(path), reason=error.strerror))


def label(path: Path) -> str:
    name = names.tidy(path.name or str(path))
    return name if len(name) <= 40 else f"{name[:28]}…{name[-10:]}"


def name_in(path: Path) -> str:
    """The guest that a file would be named after; empty if a camera named it."""
    name = names.tidy(re.sub(r"\(\d+\)$", "", path.stem).replace("_", " "))
    if _CAMERA_NAME.search(name) or len(name) > names.MAX_NAME_LENGTH:
        return ""
    return name.title() if name.islower() else name


def matched(paths: Iterable[Path], guests: Mapping[str, str]) -> dict[str, Path]:
    """Each guest's file, by id; `guests` gives their names. Whatever is in doubt is left out."""
    files = {path: _spellings(path.stem) for path in paths}
    everyone = {guest: _spellings(name) for guest, name in guests.items()}
    found: dict[str, Path] = {}

    def pair(guest: str, path: Path) -> None:
        found[guest] = path
        del files[path]

    def owners(path: Path, agree: Callable[[_Words, _Words], bool]) -> list[str]:
        return [
            guest
            for guest, spellings in everyone.items()
            if any(agree(one, other) for one in spellings for other in files[path])
        ]

    for guest, name in guests.items():  # Zoe and Zoë may both be here
        if same := [path for path in files if names.same_name(names.tidy(path.stem), name)]:
            pair(guest, same[0])
    # A second file of someone's is nobody else's: Ann.png is not Aunt Ann.
    alike = {}
    for path in list(files):
        namesakes = owners(path, _same_letters)
        waiting = [guest for guest in namesakes if guest not in found]
        if len(waiting) == 1:
            pair(waiting[0], path)
        elif not namesakes:
            alike[path] = owners(path, _overlap)
    for guest in [guest for guest in guests if guest not in found]:
        theirs = [path for path in alike if alike[path] == [guest]]
        if len({tuple(w for w in _words(path.stem) if not w.isdigit()) for path in theirs}) == 1:
            pair(guest, theirs[0])
    return found


def _words(text: str) -> _Words:
    return tuple(re.findall(r"[^\W_]+", names.plain(text)))


def _spellings(text: str) -> set[_Words]:
    return {_words(text), _words(names.tidy(text).casefold().translate(_SPELT_OUT))}


def _same_letters(one: _Words, other: _Words) -> bool:
    return bool(one) and "".join(one) == "".join(other)


def _overlap(one: _Words, other: _Words) -> bool:
    """One is the other with words added, and they share more than a number."""
    fewer, more = sorted((set(one), set(other)), key=len)
    return fewer <= more and not all(word.isdigit() for word in fewer)
