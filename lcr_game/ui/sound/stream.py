"""Plays the stems of a piece in step, holding only a few seconds of each.

SDL loops one short buffer for each stem, and the loader overwrites what has been played.
`Channel.queue` makes SDL wait for Python's lock at every slice, so a slow frame would be heard.
"""

from pygame.mixer import Channel, Sound

from lcr_game.ui.sound.device import FRAME_BYTES, RATE, frames_mixed
from lcr_game.ui.sound.loader import Loader
from lcr_game.ui.sound.opus import OpusFile

_BLOCK = RATE // 10  # frames decoded at a time
_BUFFER = 30 * _BLOCK
# How far ahead it decodes. That grows by steps, so that a piece starts soon and holds up no frame.
_FIRST_LEAD, _LEAD_STEP, _FULL_LEAD = 5 * _BLOCK, 2 * _BLOCK, _BUFFER - 2 * _BLOCK
_TOP_UP = 4 * _BLOCK  # Waking the loader costs a frame more than the decoding does.


class Stream:
    """Positions and lengths are in frames."""

    def __init__(self, names: list[str], start: int, loader: Loader, *, loops: bool) -> None:
        self.names = names
        self.buffers: list[Sound] = []  # one for each stem
        self._files: list[OpusFile] = []
        self._start, self._loops, self._loader = start, loops, loader
        self._began: int | None = None  # by `frames_mixed`
        self._written, self._lead = 0, _FIRST_LEAD
        self._job = loader.start(self._open)

    @property
    def is_playing(self) -> bool:
        return self._began is not None

    @property
    def length(self) -> int:
        return self._files[0].length

    @property
    def position(self) -> int:
        """It keeps rising as the piece loops."""
        return self._start + self._played

    @property
    def _played(self) -> int:
        return 0 if self._began is None else frames_mixed() - self._began

    def try_to_play(self, channels: list[Channel]) -> None:
        """It starts at no volume. If SDL mixes between two stems' starts, this must be repeated."""
        if self.is_playing or not self._job.done():
            return
        self._job.result()  # Raises any error of the loader's.
        now = frames_mixed()
        for buffer, channel in zip(self.buffers, channels, strict=True):
            buffer.set_volume(0)
            channel.play(buffer, loops=-1)
        self._began = now if now == frames_mixed() else None

    def refill(self) -> None:
        if self._job.done() and self._written < self._played + _FULL_LEAD - _TOP_UP:
            self._job.result()
            self._lead = min(self._lead + _LEAD_STEP, _FULL_LEAD)
            self._job = self._loader.start(self._decode)

    def _open(self) -> None:
        self._files = [OpusFile(name) for name in self.names]
        self.buffers = [Sound(buffer=bytes(_BUFFER * FRAME_BYTES)) for _ in self.names]
        self._decode()

    def _decode(self) -> None:
        played = self._played
        first = max(self._written, played - played % _BLOCK)  # What a stall missed is skipped.
        for at in range(first, played + self._lead, _BLOCK):
            place = at % _BUFFER * FRAME_BYTES
            for file, buffer in zip(self._files, self.buffers, strict=True):
                block = (file.read_looping if self._loops else file.read)(self._start + at, _BLOCK)
                with memoryview(buffer).cast("B") as view:  # type: ignore[arg-type]
                    view[place : place + _BLOCK * FRAME_BYTES] = block.tobytes()
            self._written = at + _BLOCK
