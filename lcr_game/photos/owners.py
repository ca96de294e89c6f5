"""Whose a photo is, going by its file's name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from lcr_game.base import names
from lcr_game.photos.files import File

# Such as IMG_0042, a date, "image 2" or "7".
_CAMERA_NAME = re.compile(r"(?i)\d{3}|^(img|image|photo|foto|pic|dsc|scan|screenshot)?[\W\d]*$")
# How their own languages write these letters where they can't be typed.
_SPELT_OUT = str.maketrans({"ä": "ae", "å": "aa", "đ": "dj", "ö": "oe", "ø": "oe", "ü": "ue"})

_Words = tuple[str, ...]


def name_in(file: File) -> str:
    """The guest that a file would be named after; empty if a camera named it."""
    name = names.tidy(re.sub(r"\(\d+\)$", "", file.stem).replace("_", " "))
    if _CAMERA_NAME.search(name) or len(name) > names.MAX_NAME_LENGTH:
        return ""
    return name.title() if name.islower() else name


def matched(files: Iterable[File], guests: Mapping[str, str]) -> dict[str, File]:
    """Each guest's file, by id; `guests` gives their names. Whatever is in doubt is left out."""
    by_name = {name.casefold(): guest for guest, name in guests.items()}
    by_letters, by_word = defaultdict(set), defaultdict(set)
    for guest, name in guests.items():
        for words in _spellings(name):
            by_letters["".join(words)].add(guest)
            for word in words:
                by_word[word].add((guest, words))
    found: dict[str, File] = {}
    inexact = []
    for file in files:  # Zoe and Zoë may both be here.
        owner = by_name.get(names.tidy(file.stem).casefold())
        if owner is None or found.setdefault(owner, file) != file:
            inexact.append(file)
    # A second file of someone's is nobody else's: Ann.png is not Aunt Ann.
    alike = defaultdict(list)
    for file in inexact:
        spellings = _spellings(file.stem)
        namesakes = {guest for words in spellings for guest in by_letters["".join(words)]}
        near = {
            guest
            for words in spellings
            for word in words
            for guest, theirs in by_word[word]
            if _overlap(words, theirs)
        }
        if len(waiting := namesakes - found.keys()) == 1:
            found[waiting.pop()] = file
        elif not namesakes and len(near) == 1:
            alike[near.pop()].append(file)
    for guest, its in alike.items():
        if len({tuple(w for w in _words(file.stem) if not w.isdigit()) for file in its}) == 1:
            found.setdefault(guest, its[0])
    return found


def new_names(files: Iterable[File], guests: Iterable[str]) -> list[str]:
    """The names on these files, unless they are a guest's or part of one, as Sam is of Sam B."""
    known = [set(_words(name)) for name in guests]
    found = {name.casefold(): (name, set(_words(name))) for name in map(name_in, files) if name}
    return [name for name, words in found.values() if not any(words <= each for each in known)]


def _words(text: str) -> _Words:
    return tuple(re.findall(r"[^\W_]+", names.plain(text)))


def _spellings(text: str) -> set[_Words]:
    return {_words(text), _words(names.tidy(text).casefold().translate(_SPELT_OUT))} - {()}


def _overlap(one: _Words, other: _Words) -> bool:
    """One is the other with words added, and they share more than a number."""
    fewer, more = sorted((set(one), set(other)), key=len)
    return fewer <= more and not all(word.isdigit() for word in fewer)
