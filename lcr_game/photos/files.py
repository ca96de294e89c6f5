"""Which files are photos, and whose."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

from lcr_game.base import names
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake

ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif")
# These can't be read, but whoever drops one means it as a photo, and must be told so.
_OTHER_PICTURES = (".avif", ".bmp", ".dng", ".gif", ".jxl", ".tif", ".tiff")
_CAMERA_NAME = re.compile(r"\d{3}")  # IMG_0042, or a date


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
    files = {path: _words(path.stem) for path in paths}
    wanted = {guest: _words(name) for guest, name in guests.items()}
    found: dict[str, Path] = {}

    def pair(guest: str, path: Path) -> None:
        found[guest] = path
        del wanted[guest], files[path]

    for guest, name in guests.items():  # Zoe and Zoë may both be here
        if same := [path for path in files if names.same_name(names.tidy(path.stem), name)]:
            pair(guest, same[0])
    everyones = ["".join(_words(name)) for name in guests.values()]
    for guest, words in list(wanted.items()):
        same = [path for path in files if words and "".join(files[path]) == "".join(words)]
        if same:
            pair(guest, same[0])
    # A second file of someone's is nobody else's: Ann.png is not Aunt Ann.
    spare = [path for path in files if "".join(files[path]) not in everyones]
    alike = {
        path: [guest for guest, name in guests.items() if _overlap(_words(name), files[path])]
        for path in spare
    }
    for guest in list(wanted):
        theirs = [path for path in spare if alike[path] == [guest]]
        if len({tuple(w for w in files[path] if not w.isdigit()) for path in theirs}) == 1:
            pair(guest, theirs[0])
    return found


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _overlap(one: list[str], other: list[str]) -> bool:
    """One is the other with words added, and they share more than a number."""
    fewer, more = sorted((set(one), set(other)), key=len)
    return fewer <= more and not all(word.isdigit() for word in fewer)
