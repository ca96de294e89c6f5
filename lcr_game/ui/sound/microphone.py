"""Listens for a few seconds, and only when asked."""

import logging
from array import array
from typing import TYPE_CHECKING

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.recordings import MAX_SECONDS, RATE, SAMPLE_BYTES
from lcr_game.ui.platform import sdl

if TYPE_CHECKING:
    from pygame._sdl2.audio import AudioDevice

_CHUNK = 512
_MOST_BYTES = MAX_SECONDS * RATE * SAMPLE_BYTES
_METER_BYTES = RATE // 10 * SAMPLE_BYTES


def why_off() -> str:
    """Why nothing can be recorded; empty if something can. This opens no device."""
    from pygame._sdl2 import audio

    try:
        found = audio.get_audio_device_names(True)
    except RuntimeError:
        return _("Recording is off, because this computer has no sound device.")
    return "" if found else _("Recording is off, because no microphone is plugged in.")


class Microphone:
    def __init__(self) -> None:
        self._device: AudioDevice | None = None
        self._heard = bytearray()

    @property
    def is_open(self) -> bool:
        return self._device is not None

    @property
    def is_full(self) -> bool:
        return len(self._heard) >= _MOST_BYTES

    @property
    def peak(self) -> float:
        """Of the last moment, from 0 to 1."""
        return max(map(abs, array("h", self._heard[-_METER_BYTES:])), default=0) / 32768

    def open(self) -> None:
        from pygame._sdl2 import audio

        self.close()
        try:
            self._device = audio.AudioDevice(
                None, True, RATE, audio.AUDIO_S16LSB, 1, _CHUNK, 0, self._hear
            )
        except RuntimeError as error:
            logging.getLogger(__name__).info("Could not open the microphone: %s", error)
            raise Mistake(
                why_off() or _("The microphone won't open. Check that the game may use it.")
            ) from None
        self._device.pause(False)

    def close(self) -> bytes:
        """Returns what was heard."""
        if self._device is not None:
            _pause(self._device)
            self._device.close()
            self._device = None
        heard, self._heard = self._heard, bytearray()
        return bytes(heard)

    def _hear(self, device: "AudioDevice", chunk: memoryview) -> None:
        """Runs on SDL's thread."""
        self._heard += bytes(chunk)[: _MOST_BYTES - len(self._heard)]


def _pause(device: "AudioDevice") -> None:
    """pygame's own `pause` and `close` hold the GIL while they wait for the callback, which
    needs it: the game would freeze. A call through ctypes lets go of it."""
    sdl.library().SDL_PauseAudioDevice(device.deviceid, 1)
