"""Writes assets/sounds/crowd: a roomful of people, each with their own voice, hands and place.

Run as `python -m build_scripts.music.crowd [NAME ...]`. The voices are Kokoro's.
"""

import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np

from build_scripts.make_sounds import FOLDER
from build_scripts.music.sampler import write_opus
from build_scripts.voice import kokoro
from build_scripts.voice.kokoro import Samples

RATE, TAKES = 48_000, 3
_PEAK = 0.47  # The mixer allows 0.55, and Opus overshoots.
_ECHO_SECONDS = 0.5
# Each has a pitch in hertz at which they call out. The announcer is not among them.
_VOICES = {
    "af_bella": 270,
    "af_sarah": 290,
    "af_kore": 240,
    "af_aoede": 255,
    "bf_emma": 280,
    "bf_isabella": 305,
    "am_michael": 150,
    "am_fenrir": 175,
    "am_puck": 160,
    "bm_george": 185,
}


class Call(NamedTuple):
    phonemes: str
    seconds: float
    tune: tuple[float, ...]  # in semitones, at even steps


_OOH = Call("ˈu", 1.0, (-4, 1, 3, 2, -1))
_AWW = Call("ˈɔ", 1.1, (0, 2, 0, -3, -5))
_SIGH = Call("ˈɑ", 0.8, (3, 2, -1, -4, -7))
_YAY = Call("jˈɛ", 1.2, (0, 5, 5.5, 5, 2))
_WOO = Call("wˈu", 0.9, (1, 7, 9, 8, 3))
_CALLS = (_OOH, _AWW, _SIGH, _YAY, _WOO)
_SENTENCE = "wˈʌt ɐ ɡɹˈAt ɡˈAm."
_BRIEF = 2  # A phoneme before the vowel lasts so many frames.

Person = Samples  # what one of them adds, in mono, from the start of the sound


@cache
def _calls_of(voice: str) -> dict[Call, Samples]:
    """The model garbles a word alone, so all are planned and sounded after a sentence."""
    phonemes = " ".join([_SENTENCE, *(f"{call.phonemes}!" for call in _CALLS), _SENTENCE])
    plan, starts = kokoro.plan(voice, phonemes, 0.85)
    plans, at = [plan.between(0, starts[len(_SENTENCE)])], len(_SENTENCE) + 1
    for call in _CALLS:
        end = at + len(call.phonemes)
        plans.append(_sung(plan, starts[at:end], call, _VOICES[voice]))
        at = end + 2
    takes = kokoro.sound(voice, plans)[1:]
    return dict(zip(_CALLS, map(_levelled, takes), strict=True))


def _levelled(take: Samples) -> Samples:
    """Its edges are faded, as the calls on either side leak into them."""
    take = take * np.interp(np.linspace(0, 1, len(take)), (0, 0.06, 0.7, 0.95), (0, 1, 1, 0))
    return take / np.sqrt(np.mean(take**2))


def _sung(plan: kokoro.Plan, places: Samples, call: Call, hertz: float) -> kokoro.Plan:
    """Each phoneme has its place in the plan. The vowel is held, and follows the call's tune."""
    held = round(call.seconds * kokoro.RATE / kokoro.FRAME)
    frames = np.repeat(places, [_BRIEF] * (len(places) - 1) + [held])
    through = np.linspace(0, 1, 2 * len(frames))
    tune = np.interp(through, np.linspace(0, 1, len(call.tune)), call.tune)
    energy = plan.energy.max() - np.interp(through, (0, 0.08, 0.6, 0.93, 1), (6, 0.5, 0.5, 3, 12))
    curves = (each[None].astype(np.float32) for each in (hertz * 2 ** (tune / 12), energy))
    return kokoro.Plan(plan.sounds[..., frames], *curves)


def _voices(
    call: Call, count: int, within: float, level: float, random: Random
) -> Iterator[Person]:
    """A voice that is used twice is played at another speed, and so is someone else."""
    for voice in random.sample([*_VOICES] * 2, count):
        take, speed = _calls_of(voice)[call], random.uniform(0.92, 1.14)
        length = round(len(take) * RATE / kokoro.RATE / speed)
        soft = 1 / (1 + (np.fft.rfftfreq(len(take), 1 / kokoro.RATE) / 4500) ** 4)
        played = np.fft.irfft(np.fft.rfft(take) * soft, length) * length / len(take)
        late = round(random.triangular(0, within, 0) * RATE)
        yield level * random.uniform(0.6, 1) * np.pad(played, (late, 0))


def _hands(
    count: int, start: float, seconds: float, level: float, random: Random
) -> Iterator[Person]:
    """Cupped hands ring low, and flat ones high. Each pair keeps its own time, and tires."""
    noise, time = np.random.default_rng(random.getrandbits(32)), np.arange(2048) / RATE
    hertz = np.fft.rfftfreq(len(time), 1 / RATE) + 1
    for _ in range(count):
        track = np.zeros(round((start + seconds) * RATE) + len(time))
        pitch, gap = 700 * 3.4 ** random.random(), random.uniform(0.17, 0.27)
        force, stops = random.uniform(0.45, 1), seconds * random.triangular(0.5, 1, 0.85)
        now = random.triangular(0, 0.4, 0.05)
        while now < stops:
            ring, tiring = pitch * random.gauss(1, 0.06), max(0, 2.5 * now / stops - 1.5)
            cavity = 1 / (1 + 3j * (hertz / ring - ring / hertz))
            skin = 0.16 / (1 + 0.6j * (hertz / 3000 - 3000 / hertz))
            slap = noise.normal(size=len(time)) * np.exp(-time / random.uniform(0.002, 0.005))
            clap = np.fft.irfft(np.fft.rfft(slap) * (cavity + skin))
            at, strength = round((start + now) * RATE), random.uniform(0.7, 1) * (1 - 0.6 * tiring)
            track[at : at + len(time)] += force * strength * clap / np.abs(clap).max()
            now += gap * random.gauss(1, 0.06) * (1 + 0.3 * tiring)
        yield level * track


def _in_the_room(people: list[Person], random: Random) -> Samples:
    """Left and right, in two columns. Each person's sound reaches each side by its own echoes."""
    noise = np.random.default_rng(random.getrandbits(32))
    time = np.arange(round(_ECHO_SECONDS * RATE)) / RATE
    length = max(map(len, people)) + len(time)
    size = 1 << length.bit_length()
    dull = 1 / (1 + 1j * np.fft.rfftfreq(size, 1 / RATE) / 4500)
    heard = np.zeros((size // 2 + 1, 2), complex)
    for person in people:
        place, distance = random.uniform(0.1, 0.9) * np.pi / 2, random.uniform(0.3, 0.8)
        echoes = noise.normal(size=(2, len(time))) * np.exp(-6 * time / _ECHO_SECONDS)
        echoes *= (time > 0.008) * distance / np.linalg.norm(echoes[0])
        paths = np.array([np.cos(place), np.sin(place)]) + (np.fft.rfft(echoes, size) * dull).T
        heard += np.fft.rfft(person, size)[:, None] * paths
    return np.fft.irfft(heard, axis=0)[:length]


def _mastered(sound: Samples) -> Samples:
    """The few highest peaks are rounded off, and the silence at its end is cut."""
    sound = np.tanh(sound / np.percentile(np.abs(sound), 99.97))
    sound = sound[: np.flatnonzero(np.abs(sound).max(axis=1) > 0.01)[-1]]
    left = np.arange(len(sound))[::-1]
    edges = np.minimum(1, np.minimum(left / (0.15 * RATE), left[::-1] / (0.005 * RATE)))
    return sound * edges[:, None] * _PEAK / np.abs(sound).max()


# These are the people who join in each sound.
SOUNDS: dict[str, list[Callable[[Random], Iterator[Person]]]] = {
    "ooh": [partial(_voices, _OOH, 16, 0.2, 1)],
    "aww": [partial(_voices, _AWW, 14, 0.25, 1)],
    "sigh": [partial(_voices, _SIGH, 10, 0.2, 1), partial(_hands, 4, 0.5, 1.1, 7)],
    "yay": [
        partial(_voices, _YAY, 9, 0.2, 1),
        partial(_voices, _WOO, 2, 0.4, 1),
        partial(_hands, 7, 0.2, 1.5, 9),
    ],
    "cheer": [
        partial(_voices, _YAY, 18, 0.35, 1),
        partial(_voices, _WOO, 7, 1.4, 1.2),
        partial(_hands, 24, 0.15, 2.6, 9),
    ],
    "clapping": [partial(_hands, 8, 0, 1.5, 1)],
    "applause": [partial(_hands, 30, 0, 3.2, 9), partial(_voices, _WOO, 3, 1.2, 0.9)],
}


def main(names: tuple[str, ...]) -> None:
    for name in names or SOUNDS:
        for take in range(1, TAKES + 1):
            random = Random(f"{name}-{take}")
            people = list(chain.from_iterable(group(random) for group in SOUNDS[name]))
            sound = _mastered(_in_the_room(people, random))
            write_opus(FOLDER / "crowd" / f"{name}-{take}.opus", sound.ravel(), RATE, 2, 64)


if __name__ == "__main__":
    main(tuple(sys.argv[1:]))
