"""Records words and lines, and takes them again until the recogniser hears them.

A phrase that is rendered alone comes out badly, so each is cut from the start of a sentence.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np

from build_scripts.voice import marking, speaker
from build_scripts.voice.archive import Clip
from build_scripts.voice.kokoro import RATE, Samples
from build_scripts.voice.listener import CHOOSER, Listener
from build_scripts.voice.mastering import encoded, mastered
from build_scripts.voice.vocabulary import FIELD, parts_of
from lcr_game.base.voice_index import Index
from lcr_game.words.speech import GAP_SECONDS
from lcr_game.words.speech.bank import ClipName
from lcr_game.words.speech.spelling import unstressed

T = TypeVar("T")
_CLIPS_AT_ONCE, _WORDS_A_HEARING, _LINES_A_HEARING = 12, 24, 9
_FILLINGS = {"{name}": "Daniel", "{other}": "Laura", "{count}": "7"}
_listener = cache(lambda: Listener(CHOOSER))


class _Passage(NamedTuple):
    clips: list[str]  # those being recorded
    joined: list[str]  # with any that fill its fields
    meant: list[tuple[str, bool]]  # each word's sound, and whether it is one of those recorded


def words(code: str, clips: Sequence[str], takes: int) -> dict[str, Clip]:
    passages = [_Passage([c], [c], [(unstressed(ClipName.of(c).phonemes), True)]) for c in clips]
    return _until_heard(code, passages, _WORDS_A_HEARING, takes, {})


def lines(code: str, index: Index, wanted: Sequence[str], takes: int) -> dict[str, Clip]:
    fillings = {field: (index.names | index.numbers)[word] for field, word in _FILLINGS.items()}
    passages = [
        _Passage(
            [part for part in index.lines[line] if not FIELD.match(part)],
            [fillings.get(part, part) for part in index.lines[line]],
            [
                (sound, part not in _FILLINGS)
                for part in parts_of(line)
                for sound in marking.sounds(_FILLINGS.get(part, part), code)
            ],
        )
        for line in wanted
    ]
    given = _record(code, list(fillings.values()), speaker.SPEEDS[0])
    return _until_heard(code, passages, _LINES_A_HEARING, takes, given)


def _until_heard(
    code: str, passages: list[_Passage], at_once: int, takes: int, given: Mapping[str, Samples]
) -> dict[str, Clip]:
    """A passage that is never heard right keeps its first take. With one take, none is heard."""
    kept: dict[str, Samples] = {}
    left = list(passages)
    for take, speed in enumerate(speaker.SPEEDS[:takes]):
        random.Random(take).shuffle(left)  # so that neighbours give no clue
        misheard = []
        for batch in batches(left, at_once):
            new = _record(code, [clip for each in batch for clip in each.clips], speed)
            wrong = _misheard(code, batch, {**given, **new}) if takes > 1 else []
            right = {clip: new[clip] for each in batch if each not in wrong for clip in each.clips}
            kept = new | kept | right
            misheard += wrong
        left = misheard
    if left:
        print(f"Never heard right, of {len(passages)}:", *(" ".join(each.clips) for each in left))
    return {name: Clip(encoded(s), round(1000 * len(s) / RATE)) for name, s in kept.items()}


def _record(code: str, clips: Sequence[str], speed: float) -> dict[str, Samples]:
    takes: list[Samples] = []
    for batch in batches(clips, _CLIPS_AT_ONCE):
        takes += speaker.say(code, list(map(ClipName.of, batch)), speed)
    return dict(zip(clips, map(mastered, takes), strict=True))


def _misheard(code: str, batch: Sequence[_Passage], takes: Mapping[str, Samples]) -> list[_Passage]:
    gap = np.zeros(int(GAP_SECONDS * RATE))
    said = [np.concatenate([s for c in each.joined for s in (takes[c], gap)]) for each in batch]
    heard = marking.sounds(_listener().hear(said, RATE, code), code)
    meant = [(at, *word) for at, each in enumerate(batch) for word in each.meant]
    wrong, _ = marking.missed([sound for _, sound, _ in meant], heard)
    return [batch[at] for at in sorted({meant[word][0] for word in wrong if meant[word][2]})]


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """Of nearly equal length, at most `size`: the model does worse with a clip or two alone."""
    count = -(-len(items) // size)
    return (items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count))
