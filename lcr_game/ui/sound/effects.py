"""Plays dice, chips, stings and the crowd, panned, and limited so that they can't clip."""

import random
from array import array
from concurrent.futures import Future
from io import BytesIO
from typing import NamedTuple

from pygame.mixer import Channel, Sound

from lcr_game.base import assets
from lcr_game.ui.sound.loader import Loader
from lcr_game.ui.sound.opus import OpusFile

CROWD_PEAK = 0.55  # as its files are mastered


class SoundTake(NamedTuple):
    samples: "array[int]"  # in mono, which halves the bank
    peak: float

    def in_stereo(self) -> Sound:
        both = self.samples * 2
        both[::2] = both[1::2] = self.samples
        return Sound(buffer=both)


class CrowdTake(NamedTuple):
    """It is long and in stereo, and nobody minds if it is a frame late, so it is not kept."""

    file: str

    def in_stereo(self) -> Sound:
        file = OpusFile(self.file)
        return Sound(buffer=file.read(0, file.length))


Bank = dict[str, list[list[SoundTake | CrowdTake]]]  # by name, then by step of pitch


def load_bank() -> Bank:
    """Files are named as "chip-2", or "pot+3-2" for the third step up in pitch."""
    bank: Bank = {}
    for file in assets.matching("sounds/*.opus"):
        name, _, step = file.stem.rpartition("-")[0].partition("+")
        steps = bank.setdefault(name, [])
        steps += [[] for _ in range(int(step or 0) + 1 - len(steps))]
        left = array("h", Sound(file=BytesIO(assets.read(file))).get_raw())[::2]
        steps[int(step or 0)].append(SoundTake(left, max(max(left), -min(left)) / 32768))
    for file in assets.matching("sounds/crowd/*.opus"):
        bank.setdefault(file.stem.rpartition("-")[0], [[]])[0].append(CrowdTake(str(file)))
    return bank


class Effects:
    def __init__(self, channels: list[Channel], loader: Loader) -> None:
        self.bank: Bank = {}
        self._channels, self._loader = channels, loader
        self._decoding: list[tuple[Future[Sound], float, float]] = []  # with loudness and pan
        self._sounding: dict[Channel, tuple[Sound, float]] = {}  # with peaks, the oldest first
        self._gain, self._ceiling = 0.0, 1.0
        self._random = random.Random()

    def play(self, name: str, loudness: float, pan: float, pitch: float) -> None:
        if not self.bank or loudness * self._gain <= 0:
            return
        steps = self.bank[name]
        takes = steps[round(min(1, max(0, pitch)) * (len(steps) - 1))]
        # The take just played goes to the back, where it can't be picked twice running.
        take = takes.pop(self._random.randrange(max(1, len(takes) - 1)))
        takes.append(take)
        if isinstance(take, CrowdTake):
            self._decoding.append((self._loader.start(take.in_stereo), loudness, pan))
        else:
            self._start(take.in_stereo(), take.peak, loudness, pan)

    def play_what_is_decoded(self) -> None:
        while self._decoding and self._decoding[0][0].done():
            job, loudness, pan = self._decoding.pop(0)
            self._start(job.result(), CROWD_PEAK, loudness, pan)

    def _start(self, sound: Sound, peak: float, loudness: float, pan: float) -> None:
        free = (channel for channel in self._channels if channel not in self._sounding)
        channel = next(free, None) or next(iter(self._sounding))
        self._sounding.pop(channel, None)
        loudness, pan = min(1, loudness), min(1, max(-1, pan))
        self._sounding[channel] = (sound, peak * loudness)
        self._limit()
        channel.play(sound)
        # The far speaker keeps a little, for whoever sits beside it.
        channel.set_volume(*(loudness * min(1, 1 + 0.8 * side * pan) for side in (-1, 1)))

    def set_level(self, gain: float, ceiling: float) -> None:
        """The sum of the playing effects' peaks is kept under the ceiling."""
        self._gain, self._ceiling = gain, ceiling
        self._sounding = {on: each for on, each in self._sounding.items() if on.get_busy()}
        self._limit()

    def hush(self) -> None:
        self._decoding.clear()
        for channel in self._sounding:
            channel.fadeout(120)

    def _limit(self) -> None:
        if peaks := sum(peak for _, peak in self._sounding.values()):
            for sound, _ in self._sounding.values():
                sound.set_volume(min(self._gain, self._ceiling / peaks))
