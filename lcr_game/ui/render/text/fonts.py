"""The game's own font, and the system's for the scripts that it lacks."""

import re
import threading
import warnings
from functools import cache, lru_cache
from importlib import resources

import pygame
import pygame.freetype

SYSTEM_SIZE = 96  # system fonts are drawn at this size and scaled, as emoji bitmaps must be
SYSTEM_FONTS_IN_USE = threading.RLock()  # They keep a script and a direction, for two threads.
_EXTRA_BOLD = 7 << 16
_NO_SUCH_LETTER = "\U0010fffd"
# One has a box for every letter. pygame lists the other, its own, though executables leave it out.
_UNFIT = re.compile("lastresort|^freesansbold$")
_EMOJI = ["segoeuiemoji", "applecoloremoji", "notocoloremoji"]
_FAVOURITES = [
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfangsc", "hiraginosansgb", "applesdgothicneo", "geezapro", "arialhebrew"),
    *("notosans", "notosanscjksc", "notosansarabic", "notosanshebrew", "notosansdevanagari"),
    *("arial", "arialunicodems", "dejavusans"),
]


@cache
def own() -> pygame.freetype.Font:
    pygame.freetype.init()
    pygame.register_quit(own.cache_clear)
    path = resources.files("fontpkg_nunito") / "files" / "Nunito[wght].ttf"
    font = pygame.freetype.Font(str(path), font_index=_EXTRA_BOLD)
    font.origin = True
    # To measure a letter, pygame draws it and keeps the picture. Drawn low, it takes little room.
    font.size = (1000, 50)
    return font


@lru_cache(maxsize=4096)
def own_advance(character: str) -> float | None:
    """In ems, or None if the game's font lacks the character."""
    metrics = own().get_metrics(character)
    return metrics[0][4] / 1000 if metrics and metrics[0] else None


@lru_cache(maxsize=12)
def system(path: str) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(system.cache_clear)
    return pygame.font.Font(path, SYSTEM_SIZE)


@lru_cache(maxsize=2048)
def system_font_for(letters: str, emoji: bool) -> str | None:
    """The path of a font that has all of them."""
    return next((path for path in _installed(emoji) if _has_all(path, letters)), None)


@cache
def _installed(emoji_first: bool) -> list[str]:
    """Listing the system's fonts is slow, so it waits until a name needs one."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that there is no fc-list
        installed = pygame.font.get_fonts()
        liked = [*_EMOJI, *_FAVOURITES] if emoji_first else _FAVOURITES
        rest = sorted(installed, key=lambda name: ("sans" not in name, name))
        names = [name for name in [*liked, *rest] if name in installed and not _UNFIT.search(name)]
        paths = (pygame.font.match_font(name, bold=True) for name in names)
        return list(dict.fromkeys(filter(None, paths)))


def _has_all(path: str, letters: str) -> bool:
    own()
    try:
        font = pygame.freetype.Font(path, 16)
        if font.scalable:
            # Drawn as well as looked up, since SDL can't draw every kind of glyph.
            return all(font.get_metrics(letters)) and any(_pixels(path, letters))
        # A font of bitmaps has no metrics to ask for, so compare with its "missing" box.
        return "emoji" in path.lower() and all(_is_drawn(path, letter) for letter in letters)
    except (OSError, RuntimeError, ValueError):
        return False


def _is_drawn(path: str, letter: str) -> bool:
    drawn = _pixels(path, letter)
    return any(drawn) and drawn != _pixels(path, _NO_SUCH_LETTER)


def _pixels(path: str, letters: str) -> bytes:
    """How opaque each one is."""
    try:
        with SYSTEM_FONTS_IN_USE:
            return pygame.image.tobytes(system(path).render(letters, True, "white"), "RGBA")[3::4]
    except pygame.error:
        return b""
