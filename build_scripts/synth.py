"""Just enough of a synthesiser for the game's sounds: struck things, brass, noise and a room."""

import math
from collections.abc import Iterable, Sequence
from random import Random

RATE = 32_000  # nothing here is brighter than 12 kHz
INAUDIBLE = 7  # time constants for a decay to fall by 60 dB

Signal = list[float]
Overtone = tuple[float, float, float]  # multiple of the pitch, level, decay time in seconds


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(note: str) -> float:
    """The pitch of a natural note such as "C5"."""
    semitones = "C D EF G A B".index(note[0]) + 12 * int(note[1])
    return 440 * math.exp2((semitones - 57) / 12)


def mix(parts: Iterable[tuple[float, float, Signal]]) -> Signal:
    """The sum of the parts, each given as its start in seconds, its level and its signal."""
    total: Signal = []
    for start, level, signal in parts:
        first = samples(start)
        total += [0.0] * (first + len(signal) - len(total))
        for index, value in enumerate(signal, first):
            total[index] += level * value
    return total


def fade(signal: Signal, attack: float, release: float) -> Signal:
    rise, fall, last = samples(attack), samples(release), len(signal) - 1
    return [value * _ease(i / rise) * _ease((last - i) / fall) for i, value in enumerate(signal)]


def _ease(progress: float) -> float:
    return 1.0 if progress >= 1 else math.sin(progress * math.pi / 2) ** 2


def decay(signal: Signal, time: float) -> Signal:
    return [value * math.exp(-i / (time * RATE)) for i, value in enumerate(signal)]


def normalise(signal: Signal, peak: float = 1.0) -> Signal:
    gain = peak / max(map(abs, signal))
    return [value * gain for value in signal]


def sine(pitch: float, seconds: float) -> Signal:
    return [math.sin(math.tau * pitch * i / RATE) for i in range(samples(seconds))]


def glide(start: float, end: float, seconds: float) -> Signal:
    """A sine whose pitch slides evenly from start to end."""
    times = (i / RATE for i in range(samples(seconds)))
    return [math.sin(math.tau * t * (start + (end - start) * t / (2 * seconds))) for t in times]


def strike(pitch: float, overtones: Sequence[Overtone], attack: float = 0.0005) -> Signal:
    """Something hit once. Its overtones say what it is made of; a slow attack is a soft mallet."""
    ringing = mix(
        (0, level, decay(sine(pitch * multiple, time * INAUDIBLE), time))
        for multiple, level, time in overtones
        if pitch * multiple < 0.38 * RATE
    )
    return normalise(fade(ringing, attack, 0.005))


def horn(pitch: float, seconds: float) -> Signal:
    """Brass: it scoops up to the note, brightens as it swells, and wavers if held."""
    signal, phase = [], 0.0
    harmonics = range(1, min(14, int(6000 / pitch)) + 1)
    length = seconds + 0.08
    for i in range(samples(length)):
        t = i / RATE
        waver = 0.004 * _ease(t / 0.7) * math.sin(math.tau * (5 + pitch / 900) * t)
        phase += math.tau * pitch * (1 + waver - 0.025 * math.exp(-t / 0.02)) / RATE
        breath = _ease(t / 0.04) * (0.8 + 0.2 * math.exp(-t / 0.15)) * _ease((length - t) / 0.14)
        brightness = 0.25 + 0.6 * breath
        signal.append(sum(brightness**k * math.sin(k * phase) / k**0.6 for k in harmonics))
    return normalise(fade(signal, 0.02, max(0.08, seconds / 3)))


def low_pass(signal: Signal, cutoff: float) -> Signal:
    pull = 1 - math.exp(-math.tau * cutoff / RATE)
    level = 0.0
    return [level := level + pull * (value - level) for value in signal]


def high_pass(signal: Signal, cutoff: float) -> Signal:
    return [value - low for value, low in zip(signal, low_pass(signal, cutoff), strict=True)]


def noise(random: Random, seconds: float, low: float, high: float) -> Signal:
    signal = [random.uniform(-1, 1) for _ in range(samples(seconds))]
    for _ in range(3):  # one pass leaves too much hiss
        signal = low_pass(signal, high)
    return normalise(high_pass(signal, low))


def wind(random: Random, pitches: Signal) -> Signal:
    """Noise that howls, at a pitch given for each sample."""
    signal, low, band = [], 0.0, 0.0
    for pitch in pitches:
        pull = 2 * math.sin(math.pi * pitch / RATE)
        low += pull * band
        band += pull * (random.uniform(-1, 1) - low - 0.12 * band)
        signal.append(band)
    return normalise(signal)


def burst(random: Random, time: float, low: float, high: float) -> Signal:
    """The noise of two things touching."""
    return normalise(fade(decay(noise(random, time * INAUDIBLE, low, high), time), 0.0003, 0.002))


def reverb(signal: Signal, wet: float = 0.2) -> Signal:
    """A living room: echoes at unrelated spacings, so that no pitch is favoured for long."""
    dull = low_pass(signal + [0.0] * samples(0.5), 3000)
    echoes = [(gap, wet / 2, _echo(dull, gap)) for gap in (0.0233, 0.0297, 0.0371, 0.0437, 0.0531)]
    return mix([(0, 1, signal), *echoes])


def _echo(signal: Signal, gap: float) -> Signal:
    echoed, lag, feedback = list(signal), samples(gap), -math.exp(-gap / 0.11)
    for i in range(lag, len(echoed)):
        echoed[i] += feedback * echoed[i - lag]
    return echoed


def master(signal: Signal, seconds: float, peak: float) -> Signal:
    """Exactly this long and this loud, and silent at both ends so that it cannot click."""
    fitted = (signal + [0.0] * samples(seconds))[: samples(seconds)]
    return normalise(fade(high_pass(fitted, 50), 0.001, seconds / 6), peak)
