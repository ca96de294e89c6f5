"""Plays dice, chips, stings and the crowd, panned, and limited so that they can't clip."""

import random
from array import array
from io import BytesIO
from typing import NamedTuple

from pygame.mixer import Channel, Sound

from lcr_game.base import assets


class SoundTake(NamedTuple):
    samples: "array[int]"  # in mono, which halves the bank
    peak: float

    def in_stereo(self) -> Sound:
        both = self.samples * 2
        both[::2] = both[1::2] = self.samples
        return Sound(buffer=both)


Bank = dict[str, list[list[SoundTake]]]  # by name, then by step of pitch


def load_bank() -> Bank:
    """Files are named as "chip-2", or "pot+3-2" for the third step up in pitch."""
    bank: Bank = {}
    for file in assets.matching("sounds/*.opus"):
        name, _, step = file.stem.rpartition("-")[0].partition("+")
        steps = bank.setdefault(name, [])
        steps += [[] for _ in range(int(step or 0) + 1 - len(steps))]
        left = array("h", Sound(file=BytesIO(assets.read(file))).get_raw())[::2]
        steps[int(step or 0)].append(SoundTake(left, max(max(left), -min(left)) / 32768))
    return bank


class Effects:
    def __init__(self, channels: list[Channel]) -> None:
        self.bank: Bank = {}
        self._channels = channels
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
        free = (channel for channel in self._channels if channel not in self._sounding)
        channel = next(free, None) or next(iter(self._sounding))
        self._sounding.pop(channel, None)
        loudness, pan = min(1, loudness), min(1, max(-1, pan))
        sound = take.in_stereo()
        self._sounding[channel] = (sound, take.peak * loudness)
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
        for channel in self._sounding:
            channel.fadeout(120)

    def _limit(self) -> None:
        if peaks := sum(peak for _, peak in self._sounding.values()):
            for sound, _ in self._sounding.values():
                sound.set_volume(min(self._gain, self._ceiling / peaks))
