"""Trims, levels and encodes a take."""

import subprocess

import numpy as np

from build_scripts.voice.kokoro import RATE, Samples

_LOUDNESS, _CEILING = 10 ** (-16 / 20), 10 ** (-3 / 20)  # Opus overshoots, so leave it room
_SILENCE = 10 ** (-35 / 20)  # beside the take's loudest moment
_WINDOW = RATE // 100


def mastered(take: Samples) -> Samples:
    envelope = np.sqrt(_smoothed(take**2))
    sounding = np.flatnonzero(envelope > envelope.max() * _SILENCE)
    take = take[max(sounding[0] - _WINDOW, 0) : sounding[-1] + 2 * _WINDOW]
    for _ in range(3):  # limiting takes some loudness away again
        take = _limited(take * _LOUDNESS / np.sqrt(np.mean(take**2)))
    from_edge = np.minimum(np.arange(len(take)), np.arange(len(take))[::-1])
    return take * np.minimum(from_edge / (_WINDOW / 2), 1)


def encoded(take: Samples) -> bytes:
    raw = ["--raw", "--raw-rate", str(RATE), "--raw-chan", "1"]
    command = ["opusenc", "--quiet", "--bitrate", "21", "--padding", "0", *raw, "-", "-"]
    samples: bytes = (take * 32767).astype("<i2").tobytes()
    return subprocess.run(command, input=samples, stdout=subprocess.PIPE, check=True).stdout


def _limited(take: Samples) -> Samples:
    padded = np.pad(np.abs(take), _WINDOW // 2)
    peaks = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW + 1).max(axis=1)
    return take / (1 + _smoothed(np.maximum(peaks / _CEILING - 1, 0)))


def _smoothed(values: Samples) -> Samples:
    return np.convolve(values, np.ones(_WINDOW) / _WINDOW, "same")
