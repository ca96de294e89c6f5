"""Run as `python -m build_scripts.music [THEME or THEME/PIECE ...]`."""

import math
import operator
import sys
from array import array

from build_scripts.music.band import players
from build_scripts.music.sampler import TAIL_SECONDS, perform, sox, write_opus
from build_scripts.music.score import FOLDER, Score, all_scores

MUSIC = FOLDER.parent.parent / "assets" / "music"
RATE = 48_000
_PEAK = 0.36  # the mixer allows 0.4, and Opus overshoots
_DECIBELS = {
    "bed": -27.5,
    "tune": -28.5,
    "drive": -31,
    "welcome": -25,
    "suspense": -26,
    "grand-final": -25,
    "fanfare": -22,
}
# No rumble, a hollow where consonants are, and a soft top.
_TONE = "highpass 45 equalizer 2200 2o -7 treble -2 8000"


def render(score: Score, stem: str) -> "array[float]":
    piece = score.name.partition("/")[2]
    samples = sox(perform(players(score, stem), RATE), RATE, _TONE)
    seconds = score.seconds(score.length)
    if piece == "fanfare":
        samples = sox(samples, RATE, f"fade h 0.002 {seconds + TAIL_SECONDS / 2} 1.5")
    else:
        # What rings on after the end is heard over the beginning, so the loop has no seam.
        length = 2 * round(seconds * RATE)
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
    gain = min(1, _PEAK / peak)
    for stem, samples in stems.items():
        name = f"{score.name}-{stem}" if stem else score.name
        write_opus(MUSIC / f"{name}.opus", sox(samples, RATE, f"vol {gain}"), RATE, 2, 36)
    print(f"{score.name}: {score.seconds(score.length):.0f} s, turned down to {gain:.0%}")


if __name__ == "__main__":
    for each in all_scores():
        if each.name.startswith(tuple(sys.argv[1:]) or ""):
            write(each)
