"""Decodes sound files off the frame loop."""

import struct
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from typing import TypeVar

from pygame.mixer import Sound

from lcr_game.base import assets
from lcr_game.ui.sound.device import FRAME_BYTES, RATE

_Result = TypeVar("_Result")
_SLICE_FRAMES = 3 * RATE // 2
_RUN_UP_PAGES = 2  # the decoder needs a moment to settle
_SEAM_FRAMES = RATE // 250


class Loader:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "sound loader")
        self._is_closed = False

    def start(self, job: Callable[[], _Result]) -> Future[_Result]:
        return self._worker.submit(job)

    def wait(self) -> None:
        self.start(lambda: None).result()

    def close(self) -> None:
        self._is_closed = True
        self._worker.shutdown(cancel_futures=True)

    def long_sound(self, name: str) -> Sound:
        """SDL stops mixing while it decodes, so a long file is given to it a slice at a time."""
        pages = list(pages_of(assets.read(name)))
        headers = b"".join(page for end, page in pages if not end)
        ends, bodies = zip(*((end, page) for end, page in pages if end), strict=True)
        (skipped,) = struct.unpack_from("<H", headers, headers.index(b"OpusHead") + 10)
        sound = Sound(buffer=bytes((ends[-1] - skipped) * FRAME_BYTES))
        first, done = 0, skipped
        with memoryview(sound).cast("B") as samples:  # type: ignore[arg-type]
            for last, end in enumerate(ends):
                if self._is_closed:
                    break
                if end - done >= _SLICE_FRAMES or end == ends[-1]:
                    stream = headers + b"".join(bodies[max(0, first - _RUN_UP_PAGES) : last + 1])
                    size, at = (end - done) * FRAME_BYTES, (done - skipped) * FRAME_BYTES
                    samples[at : at + size] = Sound(file=BytesIO(stream)).get_raw()[-size:]
                    first, done = last + 1, end
                    time.sleep(0.001)  # the mixer's turn
            _close_seam(samples.cast("h"))
        return sound


def _close_seam(samples: memoryview) -> None:
    """Opus leaves the end a little off the beginning, which would tick each time round."""
    for side in (0, 1):
        gap = samples[side] - samples[side - 2]
        for frame in range(_SEAM_FRAMES):
            samples[2 * (frame - _SEAM_FRAMES) + side] += gap * (frame + 1) // _SEAM_FRAMES


def pages_of(ogg: bytes) -> Iterator[tuple[int, bytes]]:
    """Each page of an Ogg file (RFC 3533), after the number of the sample at which it ends."""
    start = 0
    while start < len(ogg):
        end, segments = struct.unpack_from("<6xq12xB", ogg, start)
        body = start + 27 + segments
        after = body + sum(ogg[start + 27 : body])
        yield end, ogg[start:after]
        start = after
