"""Splits a line into runs that each have one font, script and direction."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import pygame

from lcr_game.base.names import is_printable
from lcr_game.ui.render.text import fonts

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
_JOINER, _EMOJI_STYLE = "\u200d", "\ufe0f"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_MIRRORED = str.maketrans("()[]<>«»", ")(][><»«")


@dataclass(frozen=True)
class Run:
    text: str
    start: int  # where it begins in the line as typed
    font: str | None = None  # a system font's path; None is the game's own
    script: str = "Zyyy"
    right_to_left: bool = False
    is_missing: bool = False


def clusters(text: str) -> list[str]:
    """What a reader takes for single letters: with their accents, joiners and skin tones."""
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _continues(cluster: str, character: str) -> bool:
    if ord(character) in _FLAG_LETTERS:
        return len(cluster) == 1 and ord(cluster) in _FLAG_LETTERS
    is_mark = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
    is_virama = unicodedata.combining(cluster[-1]) == 9 and character.isalpha()
    return is_mark or is_virama or ord(character) in _SKIN_TONES or cluster.endswith(_JOINER)


@lru_cache(maxsize=2048)
def runs_of(text: str) -> tuple[Run, ...]:
    """From left to right as they are shown."""
    text = "".join(filter(is_printable, text))
    runs, start = [], 0
    for (script, backwards), group in groupby(clusters(text), _kind):
        letters = "".join(group)
        runs.append(_run(letters, start, script, backwards))
        start += len(letters)
    return _in_visual_order(runs)


def _kind(cluster: str) -> tuple[str, bool]:
    first = cluster[0]
    script = unicodedata.name(first, _EMOJI).split()[0]
    if _EMOJI_STYLE in cluster:
        return _EMOJI, False
    # The game's font has a few Greek letters, for mathematics. A name should not mix them in.
    if script != "GREEK" and all(fonts.own_advance(c) is not None for c in _visible(cluster)):
        return _OWN, False
    if unicodedata.category(first) in ("So", "Sk"):
        return _EMOJI, False
    backwards = unicodedata.bidirectional(first) in ("R", "AL")
    return "CJK" if script in _EAST_ASIAN else script, backwards


def _visible(letters: str) -> str:
    hidden = ("\ufe0e", _EMOJI_STYLE)
    return "".join(c for c in letters if unicodedata.category(c) != "Cf" and c not in hidden)


def _run(letters: str, start: int, script: str, backwards: bool) -> Run:
    if script == _OWN:
        return Run(_visible(letters), start)
    font = fonts.system_font_for("".join(sorted(set(_visible(letters)))), script == _EMOJI)
    run = Run(letters, start, font, _SHAPED.get(script, "Zyyy"), backwards)
    if font and _can_draw(run, font):
        return run
    return Run("?" * len(clusters(letters)), start, is_missing=True)


def _can_draw(run: Run, path: str) -> bool:
    """Shaping can call for a joined glyph that SDL can't load."""
    try:
        shaping(run, path).render(run.text, True, "white")
    except pygame.error:
        return False
    return True


def shaping(run: Run, path: str) -> pygame.font.Font:
    font = fonts.system(path)
    font.set_script(run.script)
    font.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    return font


def _in_visual_order(runs: list[Run]) -> tuple[Run, ...]:
    """Sentences run left to right. Within them, neighbouring right-to-left words swap places."""
    ordered: list[Run] = []
    reversing_from = None
    between: list[Run] = []
    for run in runs:
        if run.right_to_left:
            if reversing_from is None:
                reversing_from = len(ordered)
            ordered[reversing_from:reversing_from] = [run, *map(_turned, reversed(between))]
            between = []
        elif reversing_from is not None and not any(c.isalpha() for c in run.text):
            between.append(run)
        else:
            ordered += [*between, run]
            reversing_from, between = None, []
    return (*ordered, *between)


def _turned(run: Run) -> Run:
    """Punctuation between right-to-left words runs their way too; numbers don't."""
    if run.font or any(c.isdigit() for c in run.text):
        return run
    return Run(run.text[::-1].translate(_MIRRORED), run.start)
