"""Which of the English bank's names sound most like a given one."""

import difflib
import heapq
from collections import Counter
from functools import cache

from lcr_game.base.language import ENGLISH
from lcr_game.base.voice_index import index
from lcr_game.words.speech.bank import ClipName, Clips
from lcr_game.words.speech.spelling import letters_of, rough, unstressed

_SHORTLIST = 60
_EASILY_CONFUSED = str.maketrans("ɜæɑɔɪʊ", "əaaaiu")


def nearest(word: str, said: Clips, count: int) -> list[str]:
    """By the phonemes of `said`. If the bank can't say `word`, by what its spelling suggests."""
    spelt = letters_of(word)
    sound = "".join(map(_sound, said)) if said else rough(spelt)
    sounds = _by_phonemes() if said else _by_spelling()
    shared: Counter[str] = Counter()
    pairs = _pairs(sound)
    for pair in pairs:
        shared.update([name for name, other in sounds.items() if pair in other])

    def likeness(name: str) -> float:
        by_sound = difflib.SequenceMatcher(None, f" {sound} ", sounds[name]).ratio()
        by_spelling = difflib.SequenceMatcher(None, spelt, letters_of(name)).ratio()
        return (10 if said else 2) * by_sound + by_spelling

    shortlist = heapq.nlargest(
        _SHORTLIST, shared, key=lambda name: shared[name] / (len(pairs) + len(sounds[name]))
    )
    return heapq.nlargest(count, shortlist, key=likeness)


def _sound(clip: str) -> str:
    return unstressed(ClipName.of(clip).phonemes).translate(_EASILY_CONFUSED)


def _pairs(sound: str) -> list[str]:
    edged = f" {sound} "
    return sorted({edged[at : at + 2] for at in range(len(edged) - 1)})


@cache
def _offered() -> dict[str, str]:
    """The commonest spelling of each clip that may be offered."""
    bank = index(ENGLISH)
    spellings = [*bank.names.items(), *bank.titles.items()]
    ordinary = set(bank.ordinary)
    withheld = {clip for name, clip in spellings if name in ordinary}  # however it is spelt
    commonest: dict[str, str] = {}
    for name, clip in spellings:
        if clip not in withheld:
            commonest.setdefault(clip, name)
    return commonest


@cache
def _by_phonemes() -> dict[str, str]:
    """Each name's sound, between spaces."""
    return {name: f" {_sound(clip)} " for clip, name in _offered().items()}


@cache
def _by_spelling() -> dict[str, str]:
    """Each name's rough sound, between spaces."""
    names = _offered().values()
    sounds = rough("\n".join(map(letters_of, names))).split("\n")
    return {name: f" {sound} " for name, sound in zip(names, sounds, strict=True)}
