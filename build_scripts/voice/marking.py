"""Compares what was heard with what was meant. Words that sound the same are the same."""

import difflib
import re
from collections.abc import Sequence
from functools import cache

from build_scripts.voice import english, lists, phonemes
from lcr_game.base.language import ENGLISH
from lcr_game.words.speech.spelling import letters_of, unstressed


def sounds(text: str, code: str) -> list[str]:
    """One for each word."""
    return [_sound(word, code) for word in re.findall(r"\w+(?:'\w+)?", text.replace("’", "'"))]


@cache
def _sound(word: str, code: str) -> str:
    if code == ENGLISH:
        return unstressed(english.said(word) or phonemes.of_text(word))
    return unstressed(phonemes.of_text(_respellings(code).get(letters_of(word), word), code))


@cache
def _respellings(code: str) -> dict[str, str]:
    """Of the language's names, which the recogniser may write without their accents."""
    names = lists.read(lists.FOLDER / f"languages/{code}.toml")["names"]
    return {letters_of(name): respelt or name for name, respelt in names.items()}


def missed(meant: Sequence[str], heard: Sequence[str]) -> tuple[set[int], int]:
    """Where in `meant` the words were not heard, and how many more words were heard besides."""
    wrong: set[int] = set()
    added = 0
    matcher = difflib.SequenceMatcher(None, meant, heard, autojunk=False)
    for change, start, end, heard_start, heard_end in matcher.get_opcodes():
        same_sound = "".join(meant[start:end]) == "".join(heard[heard_start:heard_end])
        if change != "equal" and not same_sound:
            wrong.update(range(start, end))
            added += max((heard_end - heard_start) - (end - start), 0)
    return wrong, added
