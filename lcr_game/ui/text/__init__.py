"""One line of text: drawing it, measuring it, and fitting it to a width."""

import functools
import re
import unicodedata

import fontpkg_nunito  # type: ignore[import-untyped]
import pygame
import pygame.freetype
from pygame.typing import ColorLike

_fonts: list[pygame.freetype.Font] = []


def _font() -> pygame.freetype.Font:
    if not _fonts or not pygame.freetype.get_init():
        pygame.freetype.init()
        pygame.register_quit(_fonts.clear)
        path = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
        _fonts[:] = [pygame.freetype.Font(path, 1000, font_index=7 << 16)]
        _fonts[0].origin = True
    return _fonts[0]


def _clean(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c)[0] != "C")


def line_height(size: int) -> int:
    return max(1, round(size * 1.25))


@functools.lru_cache(maxsize=4096)
def width(text: str, size: int) -> int:
    return round(sum(m[4] if m else 500 for m in _font().get_metrics(_clean(text))) * size / 1000)


def render(text: str, size: int, colour: ColorLike) -> pygame.Surface:
    ink = pygame.Color(colour)
    surface = pygame.Surface((width(text, size), line_height(size)), pygame.SRCALPHA)
    surface.fill((ink.r, ink.g, ink.b, 0))
    if surface.get_width() and size > 0:
        _font().render_to(surface, (0, round(size * 0.98)), _clean(text), ink, size=size)
    return surface


def boundaries(text: str) -> list[int]:
    return list(range(len(text) + 1))


def caret_x(text: str, size: int, index: int) -> int:
    return width(text[:index], size)


def shorten(text: str, size: int, max_width: float) -> str:
    if width(text, size) <= max_width:
        return text
    while text and width(text.rstrip() + "…", size) > max_width:
        text = text[:-1]
    return text.rstrip() + "…"


def wrap(text: str, size: int, max_width: float) -> list[str]:
    lines = [""]
    for word in re.findall(r"\S+\s*", text):
        if lines[-1] and width((lines[-1] + word).rstrip(), size) > max_width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]


def missing(text: str) -> str:
    return "".join(c for c in _clean(text) if _font().get_metrics(c)[0] is None)


def self_check() -> None:
    if not render("Zoë", 32, "white").get_bounding_rect():
        raise RuntimeError("The game's font drew nothing.")
