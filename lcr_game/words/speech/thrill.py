"""Makes a calm clip thrilled, for the names that the bank has no such take of.

It finds each pulse of the voice, and lays the pulses closer together (the method is called PSOLA).
That raises the pitch, and leaves the speaker and the length as they were.
"""

import math
import statistics
from array import array
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from operator import add, mul

SEMITONES, WIDENING = 5, 1.4  # The takes that are rendered thrilled have these too.
_NAME_BELOW_ITS_LINE = 0.7  # A name is a statement, which ends so many semitones lower.
_LOWEST_HERTZ, _HIGHEST_HERTZ, _UNVOICED_HERTZ, _SEARCH_HERTZ = 125, 340, 200, 8000
_MOST_UNLIKE = 0.7  # Two pulses differ by 0 if they are the same, and by 1 if they are noise.
_LARGEST_STEP = 1.2  # from the length of one pulse to that of the next
_QUIETEST_START = 0.15  # beside the loudest pulse


def thrilled(samples: Sequence[int], rate: int) -> "array[int]":
    """Both are mono and 16-bit."""
    margin = 2 * rate // _LOWEST_HERTZ
    calm = [*[0] * margin, *samples, *[0] * margin]
    step = rate // _SEARCH_HERTZ
    periods = {round(at * step): period * step for at, period in _pulses(_coarse(calm, step))}
    if not periods:
        return array("h", samples)
    pulses, middle = sorted(periods), statistics.median(periods.values())
    halfway = [(one + other) / 2 for one, other in pairwise(pulses)]
    rise = 2 ** ((SEMITONES + _NAME_BELOW_ITS_LINE) / 12)
    raised, now = [0.0] * len(calm), margin / 2
    while now < len(calm) - margin / 2:
        at, pulse = round(now), pulses[bisect(halfway, now)]
        if abs(pulse - now) < periods[pulse]:
            gap = middle * (periods[pulse] / middle) ** WIDENING / rise
        else:  # A hiss or a silence is copied as it is.
            pulse, gap = at, rate / _UNVOICED_HERTZ
        half = min(round(gap), margin // 2)
        grain = map(mul, calm[pulse - half : pulse + half], _window(half))
        raised[at - half : at + half] = map(add, raised[at - half : at + half], grain)
        now += gap
    gain = min(1, 32767 / max(1, max(raised), -min(raised)))
    return array("h", [int(sample * gain) for sample in raised[margin:-margin]])


def _coarse(samples: Sequence[int], step: int) -> tuple[float, ...]:
    """A low rate is enough to find the pulses by, and much quicker."""
    return tuple(map(float, map(sum, zip(*(samples[n::step] for n in range(step)), strict=False))))


def _pulses(wave: tuple[float, ...]) -> Iterator[tuple[float, float]]:
    """Where each is, and how long. Each vowel is followed outwards from its loudest pulse."""
    size = _SEARCH_HERTZ // _HIGHEST_HERTZ
    blocks = (range(at, at + size) for at in range(0, len(wave) - size, size))
    peaks = sorted((max(b, key=wave.__getitem__) for b in blocks), key=lambda at: -wave[at])
    taken = bytearray(len(wave))
    for peak in peaks:
        if taken[peak] or wave[peak] <= _QUIETEST_START * wave[peaks[0]]:
            continue
        for direction in (1, -1):
            at, period = float(peak), 0.0
            while period := _period(wave, round(at), direction, period):
                yield at, period
                start, is_known = round(at - period / 2), taken[round(at + direction * period)]
                taken[start : start + round(period) + 1] = b"\1" * (round(period) + 1)
                at += direction * period
                if is_known:
                    break


def _period(wave: tuple[float, ...], at: int, direction: int, last: float) -> float:
    """How far away the next pulse is, or 0 if nothing there is like this one."""
    shortest, longest = _SEARCH_HERTZ // _HIGHEST_HERTZ, _SEARCH_HERTZ // _LOWEST_HERTZ
    half = round(last or longest) // 2
    if not 2 * longest <= at < len(wave) - 2 * longest:
        return 0
    if last:
        shortest = max(shortest, int(last / _LARGEST_STEP))
        longest = min(longest, math.ceil(last * _LARGEST_STEP))
    here = wave[at - half : at + half]
    level, unlike = math.hypot(*here), []
    for lag in range(shortest - 1, longest + 2):
        there = wave[at + direction * lag - half : at + direction * lag + half]
        unlike.append(math.dist(here, there) / math.hypot(level, *there, 1))
    best = min(range(1, len(unlike) - 1), key=unlike.__getitem__)
    before, least, after = (each**2 for each in unlike[best - 1 : best + 2])
    if unlike[best] > _MOST_UNLIKE or not before > least <= after:
        return 0
    # The lowest point of a parabola through those three lies between two samples.
    return shortest - 1 + best + (before - after) / (2 * (before - 2 * least + after))


@cache
def _window(half: int) -> "array[float]":
    return array("f", [math.sin(math.pi * at / (2 * half)) ** 2 for at in range(2 * half)])
