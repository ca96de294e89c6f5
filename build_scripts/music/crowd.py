"""A roomful of people, made of sampled voices that each slide their own way."""

from random import Random

from build_scripts.music.sampler import Note, Player, perform_mono
from build_scripts.synth import RATE, Signal, fade, mix, noise, normalise

_AAH, _OOH, _APPLAUSE = 52, 53, 126


def _heard(band: list[Player]) -> Signal:
    return normalise(perform_mono(band, RATE))


def _voices(random: Random, vowel: int, seconds: float, rise: float, fall: float) -> Signal:
    """Each goes up by about `rise` semitones in its first quarter, and then down by `fall`."""
    band = []
    for person in range(12):
        start, held = random.uniform(0, seconds / 8), seconds * random.uniform(0.65, 1)
        zeal, out_of_tune = random.uniform(0.7, 1.3), random.uniform(-0.5, 0.5)
        slide = [min(1, i / 10) * rise - max(0, i - 10) / 30 * fall - rise for i in range(41)]
        bends = [(start + held * i / 40, zeal * by + out_of_tune) for i, by in enumerate(slide)]
        key = random.randint(50, 57) if person % 2 else random.randint(60, 68)
        note = Note(start, start + held, key, random.randint(80, 115))
        band.append(Player(vowel, [note], bends=bends))
    return _heard(band)


def gasp(random: Random) -> Signal:
    breaths = [
        (random.uniform(0, 0.09), 0.3, fade(noise(random, 0.3, low, 1.6 * low), 0.12, 0.1))
        for low in (700, 900, 1100, 1400, 1800)
    ]
    return mix([*breaths, (0.12, 0.8, _voices(random, _OOH, 0.6, 5, 1))])


def groan(random: Random) -> Signal:
    return _voices(random, _AAH, 1.0, 1.5, 7)


def applause(random: Random) -> Signal:
    hands = [Note(0.06 * i, 1.5 + 0.2 * i, random.randint(56, 64), 110) for i in range(3)]
    return _heard([Player(_APPLAUSE, [note]) for note in hands])


def cheer(random: Random) -> Signal:
    return mix([(0, 1, _voices(random, _AAH, 1.4, 7, 3)), (0.1, 0.8, applause(random))])
