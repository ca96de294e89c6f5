"""Splits a line into runs that each have one font, script and direction."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import pygame

from lcr_game.base.names import is_printable
from lcr_game.ui.render.text import directions, fonts
from lcr_game.ui.render.text.breaks import clusters

# The scripts whose letters change shape, by the first word of their Unicode names.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")
_OWN, _EMOJI = "", "EMOJI"
_EMOJI_STYLE = "\ufe0f"
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")


@dataclass(frozen=True)
class Run:
    text: str
    start: int  # where it begins in the line as typed
    font: str | None = None  # a system font's path; None is the game's own
    script: str = "Zyyy"
    right_to_left: bool = False
    is_missing: bool = False


@lru_cache(maxsize=1024)
def runs_of(text: str) -> tuple[Run, ...]:
    """From left to right as they are shown."""
    letters = clusters("".join(filter(is_printable, text)))
    places = directions.places(letters)

    def kind(index: int) -> tuple[str, bool, int]:
        """The number is the same for letters that are still side by side when shown."""
        from_left, backwards = places[index]
        return _script(letters[index]), backwards, from_left + (index if backwards else -index)

    runs, start = {}, 0
    for (script, backwards, _), group in groupby(range(len(letters)), kind):
        indices = list(group)
        stretch = "".join(letters[index] for index in indices)
        runs[places[indices[0]].from_left] = _run(stretch, start, script, backwards)
        start += len(stretch)
    return tuple(runs[from_left] for from_left in sorted(runs))


@lru_cache(maxsize=1024)
def _script(cluster: str) -> str:
    first = cluster[0]
    script = unicodedata.name(first, _EMOJI).split()[0]
    if _EMOJI_STYLE in cluster:
        return _EMOJI
    # The game's font has a few Greek letters, for mathematics. A name should not mix them in.
    if script != "GREEK" and all(fonts.own_advance(c) is not None for c in _visible(cluster)):
        return _OWN
    if unicodedata.category(first) in ("So", "Sk"):
        return _EMOJI
    return "CJK" if script in _EAST_ASIAN else script


def _visible(letters: str) -> str:
    hidden = ("\ufe0e", _EMOJI_STYLE)
    return "".join(c for c in letters if unicodedata.category(c) != "Cf" and c not in hidden)


def _run(letters: str, start: int, script: str, backwards: bool) -> Run:
    if script == _OWN:
        shown = _visible(letters).translate(_MIRRORED if backwards else {})
        return Run(shown, start, right_to_left=backwards)
    font = fonts.system_font_for("".join(sorted(set(_visible(letters)))), script == _EMOJI)
    run = Run(letters, start, font, _SHAPED.get(script, "Zyyy"), backwards)
    if font and _can_draw(run, font):
        return run
    return Run("?" * len(clusters(letters)), start, is_missing=True)


def _can_draw(run: Run, path: str) -> bool:
    """Shaping can call for a joined glyph that SDL can't load."""
    try:
        with shaping(run, path) as font:
            font.render(run.text, True, "white")
    except pygame.error:
        return False
    return True


@contextmanager
def shaping(run: Run, path: str) -> Iterator[pygame.font.Font]:
    with fonts.SYSTEM_FONTS_IN_USE:
        font = fonts.system(path)
        font.set_script(run.script)
        font.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
        yield font
