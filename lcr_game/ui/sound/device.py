"""Opens the sound device without holding a frame, and keeps trying when there is none."""

import ctypes
import logging
import sys
import threading
from functools import cache

import pygame

from lcr_game.ui.platform.sdl import library, mixer_library

RATE = 48_000  # Opus's own; at any other, a loop loses a little each time round
FRAME_BYTES = 4  # 16-bit stereo
_BUFFER = 1024
_FIRST_WAIT, _LONGEST_WAIT = 1.0, 10.0
_SDL_16_BIT = 0x8010


class SoundDevice:
    def __init__(self) -> None:
        self.is_open = False
        self._trial: threading.Thread | None = None
        self._error = ""  # why the last trial failed
        self._wait, self._next_wait = 0.0, _FIRST_WAIT

    def update(self, seconds: float) -> None:
        """Retries on a timer. SDL's device events are no guide, as each try sends them again."""
        if self.is_open:
            return
        if self._trial is None:
            self._wait -= seconds
            if self._wait <= 0:
                self._trial = threading.Thread(target=self._try, name="sound device", daemon=True)
                self._trial.start()
        elif not self._trial.is_alive():
            self._trial = None
            self.is_open = not self._error and _open_mixer()
            self._wait = self._next_wait
            self._next_wait = _FIRST_WAIT if self.is_open else min(2 * self._wait, _LONGEST_WAIT)

    def retry_now(self) -> None:
        self._wait = 0

    def wait_for_trial(self) -> None:
        if self._trial:
            self._trial.join(_LONGEST_WAIT)

    def close(self) -> None:
        self.wait_for_trial()
        if self.is_open:
            self.is_open, self._wait = False, _FIRST_WAIT
            pygame.mixer.stop()  # A sound that ended while pygame freed it would be freed twice.
            pygame.mixer.quit()

    def _try(self) -> None:
        before, self._error = self._error, _error_on_opening()
        if self._error not in ("", before):
            logging.getLogger(__name__).info("Playing in silence: %s", self._error)


def _error_on_opening() -> str:
    """Opens the device and closes it again, however long that takes. Empty if all went well.

    pygame keeps Python's lock while it opens one, which would stop the frames even from another
    thread. ctypes lets go of it.
    """
    if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
        return "there is no playback device"  # SDL would look for eight seconds
    sdl = library()
    # Each failure of SDL_InitSubSystem adds to a one-byte count, whose overflow ends all input.
    if sdl.SDL_AudioInit(None):
        return f"no driver started: {pygame.get_error()}"
    wanted = _AudioSpec(freq=RATE, format=_SDL_16_BIT, channels=2, samples=_BUFFER)
    if device := sdl.SDL_OpenAudioDevice(None, 0, ctypes.byref(wanted), None, 0):
        sdl.SDL_CloseAudioDevice(device)
    error = "" if device else f"the device won't open: {pygame.get_error()}"
    sdl.SDL_AudioQuit()
    return error


def _open_mixer() -> bool:
    try:
        pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
    except pygame.error as error:
        logging.getLogger(__name__).info("Playing in silence: %s", error)
        return False
    mixer_library().Mix_SetPostMix(library().SDL_SemPost, _buffers_mixed())
    return True


def frames_mixed() -> int:
    """The sound device's own clock, which drifts from the computer's."""
    return int(library().SDL_SemValue(_buffers_mixed())) * _BUFFER


@cache
def _buffers_mixed() -> ctypes.c_void_p:
    """A semaphore that SDL raises after each buffer. A Python callback would make SDL wait."""
    create = library().SDL_CreateSemaphore
    create.restype = ctypes.c_void_p
    return ctypes.c_void_p(create(0))


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        ("freq", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("silence", ctypes.c_uint8),
        ("samples", ctypes.c_uint16),
        ("padding", ctypes.c_uint16),
        ("size", ctypes.c_uint32),
        ("callback", ctypes.c_void_p),
        ("userdata", ctypes.c_void_p),
    )
