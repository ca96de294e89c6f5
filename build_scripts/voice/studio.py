"""Records words and lines, and takes them again until the recogniser hears them."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np
from tqdm import tqdm

from build_scripts.voice import marking, vocabulary
from build_scripts.voice.archive import Clip
from build_scripts.voice.listener import Listener
from build_scripts.voice.mastering import encoded, mastered
from build_scripts.voice.speaker import FIELD, RATE, Samples, Speaker
from lcr_game.words.speech import GAP_SECONDS

_WORDS_A_SENTENCE, _WORDS_A_HEARING, _LINES_A_HEARING = 8, 24, 10
_FILLINGS = {"{name}": "Michael", "{other}": "Susan", "{count}": "seven"}


def parts_of(line: str) -> list[str]:
    """Its fields, and the words between them."""
    parts = (part.lstrip(",.!?:; ").strip() for part in FIELD.split(line))
    return [part for part in parts if re.search(r"\w", part)]


def recipe(line: str) -> list[str]:
    """Its fields, and the names of the clips between them."""
    parts = enumerate(parts_of(line))
    return [part if FIELD.match(part) else f"{at}:{line}" for at, part in parts]


class Studio:
    def __init__(self, takes: int) -> None:
        self._takes = takes
        self._speaker = Speaker()

    @cached_property
    def _listener(self) -> Listener:
        return Listener()

    def words(self, words: Sequence[str], *, checked: bool) -> dict[str, Clip]:
        """From their phonemes, which also name the clips."""
        takes: dict[str, Samples] = {}

        def attempt(batch: Sequence[str], check: bool) -> list[str]:
            for sentence in _batches(batch, _WORDS_A_SENTENCE):
                takes.update(zip(sentence, self._clean_words(sentence), strict=True))
            if not check:
                return []
            heard = marking.sounds(self._listener.hear([takes[word] for word in batch], RATE))
            wrong, _ = marking.missed([marking.unstressed(word) for word in batch], heard)
            return [batch[at] for at in sorted(wrong)]

        self._until_heard("words", words, _WORDS_A_HEARING, attempt, checked)
        return {word: _clip(take) for word, take in takes.items()}

    def lines(self, lines: Sequence[str]) -> dict[str, Clip]:
        takes: dict[str, Samples] = {}
        sounds = [vocabulary.said(word) for word in _FILLINGS.values()]
        fillings = dict(zip(_FILLINGS, self._clean_words(sounds), strict=True))
        gap = np.zeros(int(GAP_SECONDS * RATE))

        def joined(line: str) -> Samples:
            pieces = [takes.get(part, fillings.get(part)) for part in recipe(line)]
            return np.concatenate([each for piece in pieces for each in (piece, gap)])

        def attempt(batch: Sequence[str], check: bool) -> list[str]:
            for line in batch:
                clips = [part for part in recipe(line) if not FIELD.fullmatch(part)]
                pieces = map(mastered, self._speaker.line(parts_of(line)))
                takes.update(zip(clips, pieces, strict=True))
            if not check:
                return []
            heard = marking.sounds(self._listener.hear(list(map(joined, batch)), RATE))
            meant = [
                ("" if part in _FILLINGS else line, sound)
                for line in batch
                for part in parts_of(line)
                for sound in marking.sounds(_FILLINGS.get(part, part))
            ]
            wrong, _ = marking.missed([sound for _, sound in meant], heard)
            return sorted({meant[at][0] for at in wrong} - {""})

        self._until_heard("lines", lines, _LINES_A_HEARING, attempt, True)
        return {name: _clip(take) for name, take in takes.items()}

    def _clean_words(self, words: Sequence[str]) -> list[Samples]:
        return [mastered(take) for take in self._speaker.words(words)]

    def _until_heard(
        self,
        kind: str,
        wanted: Sequence[str],
        at_once: int,
        attempt: Callable[[Sequence[str], bool], list[str]],
        checked: bool,
    ) -> None:
        left = list(wanted)
        for take in range(1, self._takes + 1 if checked else 2):
            random.Random(take).shuffle(left)  # so that neighbours give no clue
            batches = tqdm(list(_batches(left, at_once)), f"{len(left)} {kind}, take {take}")
            check = checked and self._takes > 1
            if not (left := [each for batch in batches for each in attempt(batch, check)]):
                return
        print(f"Never heard right ({len(left)} of {len(wanted)} {kind}):", *left, sep=" | ")


def _batches(items: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _clip(take: Samples) -> Clip:
    return Clip(encoded(take), round(1000 * len(take) / RATE))
