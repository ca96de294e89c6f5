"""Turns what the microphone heard into a clip that sits well among the announcer's."""

import math
from array import array
from collections.abc import Sequence
from itertools import pairwise

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.recordings import RATE, Recording

LOUDNESS = 0.12 * 32768  # root mean square
_HIGHEST_PEAK = 0.89 * 32768
_FAINTEST_VOICE = 0.004 * 32768
_RUMBLE = 0.98  # a high-pass filter at about 75 Hz
_FADE = RATE // 100

_FRAME = RATE // 50  # the lengths below are in frames
_SHORTEST_SOUND = 4  # anything briefer is a click
_LONGEST_PAUSE = 20
_MARGIN = 3


def trimmed_and_levelled(heard: bytes) -> Recording:
    samples = _without_rumble(array("h", heard))
    levels = [_level(samples[at : at + _FRAME]) for at in range(0, len(samples), _FRAME)]
    first, last = _speech_in(levels)
    clip = samples[max(0, first - _MARGIN) * _FRAME : (last + _MARGIN) * _FRAME]
    gain = min(LOUDNESS / _level(clip), _HIGHEST_PEAK / max(map(abs, clip)))
    faded = (
        round(sample * gain * min(1, at / _FADE, (len(clip) - 1 - at) / _FADE))
        for at, sample in enumerate(clip)
    )
    return Recording(array("h", faded).tobytes())


def _level(samples: Sequence[float]) -> float:
    return math.hypot(*samples) / math.sqrt(len(samples))


def _without_rumble(samples: Sequence[int]) -> list[float]:
    passed = [0.0]
    for before, sample in pairwise(samples):
        passed.append(_RUMBLE * (passed[-1] + sample - before))
    return passed


def _speech_in(levels: list[float]) -> tuple[int, int]:
    """The frames of the strongest phrase that stands out from the room."""
    ranked = sorted(levels)
    room, voice = ranked[len(ranked) // 10], ranked[-_SHORTEST_SOUND:][0]
    threshold = max(2 * room, voice / 16)
    sounds = _runs([at for at, level in enumerate(levels) if level > threshold], 1)
    lasting = [at for a, b in sounds if b - a >= _SHORTEST_SOUND for at in range(a, b)]
    if not lasting or voice < max(_FAINTEST_VOICE, 3 * room):
        raise Mistake(_("No name was heard. Move closer to the microphone and try again."))
    return max(_runs(lasting, _LONGEST_PAUSE), key=lambda run: sum(levels[run[0] : run[1]]))


def _runs(frames: list[int], gap: int) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for frame in frames:
        start = runs.pop()[0] if runs and frame - runs[-1][1] <= gap else frame
        runs.append((start, frame + 1))
    return runs
