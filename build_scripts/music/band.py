"""Turns a part of a score into notes, played a little unevenly, as by hand."""

import math
from collections.abc import Iterator
from random import Random

from build_scripts.music.sampler import Note, Player
from build_scripts.music.score import Part, Score, Step, bars_of, key_of, steps_of

_STRUM_SECONDS = 0.011
_LOWEST_BASS = 36


def players(score: Score, stem: str) -> list[Player]:
    band = []
    for index, part in enumerate(score.parts):
        if part.stem == stem:
            random = Random(f"{score.name} {index}")
            by_program: dict[int, list[Note]] = {}
            for step in _steps(score, part):
                section = int(step.start * score.sections / score.length)
                program = part.programs[section % len(part.programs)]
                by_program.setdefault(program, []).extend(_notes(score, part, step, random))
            band += [Player(*each, part.pan, bool(part.drum)) for each in by_program.items()]
    return band


def _steps(score: Score, part: Part) -> list[Step]:
    if part.plays in ("tune", "under"):
        return score.tune
    pattern, span = steps_of(part.plays, score.bar), len(bars_of(part.plays)) * score.bar
    return [
        step._replace(start=start + step.start)
        for start in range(0, int(score.length), span)
        for step in pattern
        if start + step.start < score.length
    ]


def _notes(score: Score, part: Part, step: Step, random: Random) -> Iterator[Note]:
    # A note held over a change of chord would clash with it.
    changes = (c.start for c in score.chords if c.start > step.start and part.plays != "tune")
    end = min(step.start + step.length, next(changes, score.length))
    start = max(0, score.seconds(step.start) + random.gauss(0.008, 0.005))
    accent = 5 if step.start % score.bar == 0 else -5 if step.start % 2 else 0
    phrasing = 6 * math.sin(math.pi * (step.start / score.bar % 4) / 4)
    for index, key in enumerate(_keys(score, part, step)):
        force = round(min(127, part.force + accent + phrasing + random.gauss(0, 3)))
        begins = start + index * _STRUM_SECONDS
        yield Note(begins, max(begins + 0.02, score.seconds(end) - 0.025), key, force)


def _keys(score: Score, part: Part, step: Step) -> list[int]:
    if part.drum:
        return [part.drum]
    chord = score.chord_at(step.start)
    if part.plays in ("tune", "under"):
        key = key_of(step.word) + 12 * part.octave
        if part.plays == "tune":
            return [key]
        below = [lower for lower in range(key - 3, key - 10, -1) if lower % 12 in chord]
        return below[:1] if key % 12 in chord else []
    voicing = sorted(part.low + (note - part.low) % 12 for note in chord)
    match step.word:
        case "chord":
            return voicing
        case "root" | "third" | "fifth":
            note = chord[("root", "third", "fifth").index(step.word)]
            return [_LOWEST_BASS + note + 12 * part.octave]
    octave, place = divmod(int(step.word) - 1, len(voicing))
    return [voicing[place] + 12 * octave]
