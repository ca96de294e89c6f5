"""Run as `python -m build_scripts.music [THEME or THEME/PIECE ...]`."""

import math
import operator
import sys
from array import array

from build_scripts.music.band import players
from build_scripts.music.sampler import perform, sox, write_opus
from build_scripts.music.score import FOLDER, Score, all_scores

MUSIC = FOLDER.parent.parent / "assets" / "music"
RATE = 48_000
_PEAK, _FANFARE_PEAK = 0.36, 0.58  # The mixer allows 0.4 and 0.68, and Opus overshoots.
_STEM_KILOBITS, _KILOBITS, _FANFARE_KILOBITS = 31, 36, 112
_DECIBELS = {
    "bed": -27.5,
    "tune": -28.5,
    "drive": -31,
    "welcome": -25,
    "suspense": -26,
    "grand-final": -25,
}
# No rumble, a hollow where consonants are, and a soft top.
_TONE = "highpass 45 equalizer 2200 2o -7 treble -2 8000"
# Nobody speaks over a fanfare, so it keeps its edge, and is squeezed to be loud without clipping.
_FANFARE_TONE = "highpass 100 gain -n -1 compand 0,0.05 -60,-48,-14,-2,0,-2 -3 -14 0.002"


def render(score: Score, stem: str) -> "array[float]":
    piece = score.name.partition("/")[2]
    samples, seconds = perform(players(score, stem), RATE), score.seconds(score.length)
    if piece == "fanfare":
        peak = 20 * math.log10(_FANFARE_PEAK)
        return sox(samples, RATE, f"{_FANFARE_TONE} fade h 0.002 {seconds + 1} 1 gain -n {peak}")
    # What rings on after the end is heard over the beginning, so the loop has no seam.
    samples, length = sox(samples, RATE, _TONE), 2 * round(seconds * RATE)
    samples, tail = samples[:length], samples[length:]
    for index, value in enumerate(tail):
        samples[index % length] += value
    level = math.sqrt(sum(map(operator.mul, samples, samples)) / len(samples))
    wanted = _DECIBELS[stem or piece]
    return sox(samples, RATE, f"vol {10 ** (wanted / 20) / level}")


def write(score: Score) -> None:
    stems = {stem: render(score, stem) for stem in sorted({part.stem for part in score.parts})}
    # The worst that any mix of the stems can reach.
    peak = max(map(sum, zip(*(map(abs, samples) for samples in stems.values()), strict=True)))
    is_fanfare = score.name.endswith("fanfare")
    gain = 1 if is_fanfare else min(1, _PEAK / peak)
    for stem, samples in stems.items():
        name = f"{score.name}-{stem}" if stem else score.name
        kilobits = _FANFARE_KILOBITS if is_fanfare else _STEM_KILOBITS if stem else _KILOBITS
        write_opus(MUSIC / f"{name}.opus", sox(samples, RATE, f"vol {gain}"), RATE, 2, kilobits)
    print(f"{score.name}: {score.seconds(score.length):.0f} s, turned down to {gain:.0%}")


if __name__ == "__main__":
    for each in all_scores():
        if each.name.startswith(tuple(sys.argv[1:]) or ""):
            write(each)
