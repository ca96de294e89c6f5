"""Decodes any part of an Opus file, with the opusfile library that comes with pygame.

SDL_mixer would decode all of the file, and would stop mixing until it had.
"""

import weakref
from array import array
from ctypes import CFUNCTYPE, c_int, c_int64, c_void_p, cast, memmove
from typing import IO

from lcr_game.base import assets
from lcr_game.ui.platform.sdl import opus_library

_SEAM_FRAMES = 192


class OpusFile:
    """Positions and lengths are in frames, each a left and a right sample."""

    def __init__(self, name: str) -> None:
        file, library = assets.open_file(name), opus_library()
        library.op_open_callbacks.restype = c_void_p
        library.op_pcm_total.restype = library.op_pcm_tell.restype = c_int64

        def read(_: int, buffer: int, size: int) -> int:
            data = file.read(size)
            memmove(buffer, data, len(data))
            return len(data)

        self._callbacks = (
            CFUNCTYPE(c_int, c_void_p, c_void_p, c_int)(read),
            CFUNCTYPE(c_int, c_void_p, c_int64, c_int)(lambda _, *to: min(0, file.seek(*to))),
            CFUNCTYPE(c_int64, c_void_p)(lambda _: file.tell()),
        )
        table = (c_void_p * 4)(*(cast(each, c_void_p) for each in self._callbacks))
        self._handle = c_void_p(library.op_open_callbacks(None, table, None, None, None))
        weakref.finalize(self, _close, self._handle, file)
        if not self._handle:
            raise OSError(f"{name} is not an Opus file.")
        library.op_set_dither_enabled(self._handle, 0)  # Each stem's would add to the hiss.
        self.length: int = library.op_pcm_total(self._handle, -1)

    def read(self, start: int, frames: int) -> "array[int]":
        """Whatever lies past the end is silent."""
        samples, library = array("h", [0, 0]) * frames, opus_library()
        done, frames = 0, min(frames, self.length - start)
        if frames > 0 and start != library.op_pcm_tell(self._handle):
            library.op_pcm_seek(self._handle, c_int64(start))
        while done < frames:
            place = c_void_p(samples.buffer_info()[0] + 2 * done * samples.itemsize)
            count = library.op_read_stereo(self._handle, place, 2 * (frames - done))
            if count <= 0:
                break  # A damaged part is left silent.
            done += count
        return samples

    def read_looping(self, start: int, frames: int) -> "array[int]":
        """A short ramp joins the end to the beginning. Opus leaves a step, which would tick."""
        start %= self.length
        left = self.length - start
        samples = self.read(start, min(frames, left))
        if left <= frames:
            beginning = self.read(0, max(1, frames - left))
            ramp = min(_SEAM_FRAMES, left)
            for side in (0, 1):
                gap = beginning[side] - samples[side - 2]
                for frame in range(ramp):
                    samples[2 * (frame - ramp) + side] += gap * (frame + 1) // ramp
            samples += beginning[: 2 * (frames - left)]
        return samples


def _close(handle: c_void_p, file: IO[bytes]) -> None:
    opus_library().op_free(handle)
    file.close()
