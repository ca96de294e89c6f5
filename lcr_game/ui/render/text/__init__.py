"""One line of text in any script: drawing it, measuring it, and fitting it to a width."""

import re
from functools import lru_cache
from itertools import accumulate

import pygame
from pygame import Color, Surface

from lcr_game.ui.render.art.svg import clear_surface
from lcr_game.ui.render.text import fonts
from lcr_game.ui.render.text.breaks import clusters, unbreakable
from lcr_game.ui.render.text.runs import Run, runs_of, shaping

# In ems. The height leaves room for stacked accents and for Arabic and Indic letters.
_HEIGHT, _BASELINE = 1.6, 1.15
_EMOJI_HEIGHT = 1.05


def width(text: str, size: float) -> float:
    return _ems(text) * size


@lru_cache(maxsize=1024)
def _ems(text: str) -> float:
    return sum(_run_ems(run, run.text) for run in runs_of(text))


def _run_ems(run: Run, letters: str) -> float:
    if run.font is None:
        return sum(fonts.own_advance(character) or 0 for character in letters)
    with shaping(run, run.font) as font:
        return font.size(letters)[0] / _em_of(font, run.font)


def _em_of(font: pygame.font.Font, path: str) -> float:
    """Emoji bitmaps come in a size of their own, whatever was asked for."""
    return font.get_height() / _EMOJI_HEIGHT if "emoji" in path.lower() else fonts.SYSTEM_SIZE


def margin(size: int) -> int:
    """A rendered line has this much room at each end, since some letters overhang their width."""
    return size // 12 + 1


def render(text: str, size: int, colour: str) -> Surface:
    ink = Color(colour)
    x: float = margin(size)
    surface = clear_surface(round(width(text, size) + 2 * x), round(size * _HEIGHT))
    surface.fill((ink.r, ink.g, ink.b, 0))
    baseline = round(size * _BASELINE)
    for run in runs_of(text):
        if run.font is None:
            # Letter by letter, since FreeType's rounding would drift from the measured width.
            for letter in clusters(run.text)[:: -1 if run.right_to_left else 1]:
                fonts.own().render_to(surface, (round(x), baseline), letter, ink, size=size)
                x += _run_ems(run, letter) * size
        elif ems := _run_ems(run, run.text):
            with shaping(run, run.font) as font:
                scale = size / _em_of(font, run.font)
                drawn = font.render(run.text, True, ink).convert(surface)
                top = baseline - round(font.get_ascent() * scale)
            surface.blit(pygame.transform.smoothscale_by(drawn, scale), (round(x), top))
            x += ems * size
    return surface


@lru_cache(maxsize=256)
def words_of(line: str) -> list[tuple[str, float]]:
    """Each word, and how many ems its middle is from the line's. Right-to-left text stays whole."""
    if any(run.right_to_left for run in runs_of(line)):
        return [(line, 0)]
    return [
        (word[0], _ems(line[: word.start()]) + (_ems(word[0]) - _ems(line)) / 2)
        for word in re.finditer("[^ ]+", line)
    ]


def boundaries(text: str) -> list[int]:
    """Where a caret may stand."""
    return list(accumulate(map(len, clusters(text)), initial=0))


def caret_x(text: str, size: int, index: int) -> float:
    runs = runs_of(text)
    before = [run for run in runs if run.start < index] or [run for run in runs if not run.start]
    if not before:
        return 0
    run = max(before, key=lambda run: run.start)
    into = _run_ems(run, run.text[: index - run.start])
    if run.right_to_left:
        into = _run_ems(run, run.text) - into
    return size * (sum(_run_ems(other, other.text) for other in runs[: runs.index(run)]) + into)


def shorten(text: str, size: int, max_width: float) -> str:
    if width(text, size) <= max_width:
        return text
    shorter = (text[:end].rstrip() + "…" for end in reversed(boundaries(text)))
    return next((trial for trial in shorter if width(trial, size) <= max_width), "…")


def wrap(text: str, size: int, max_width: float) -> list[str]:
    """Breaks after spaces, hyphens and slashes, and within scripts that have no spaces.

    A word that is too wide keeps a line to itself.
    """
    lines = [""]
    for word in unbreakable(text):
        if lines[-1] and width((lines[-1] + word).rstrip(), size) > max_width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]


def can_show(text: str) -> bool:
    return not any(run.is_missing for run in runs_of(text))
