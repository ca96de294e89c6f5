"""The computer's camera, which is on only while its picture is on show."""

import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.ui.platform import system

if TYPE_CHECKING:
    import pygame.camera

_WANTED_SIZE = (1280, 720)  # the driver gives the nearest that it has
_PATIENCE = 8  # seconds without a picture
_TROUBLE = (pygame.error, SystemError, ValueError, OSError)  # its Linux driver raises SystemError


class Webcam:
    """Tries each of the computer's cameras in turn, until one gives a picture."""

    def __init__(self) -> None:
        self._device: pygame.camera.Camera | None = None
        self._names: list[str | int] = []  # the one that is on, then those that have not failed
        self._last_good: str | int | None = None
        self._has_pictured = False
        self._silent_for = 0.0

    @property
    def has_a_driver(self) -> bool:
        """On a Mac, pygame can reach a camera only through OpenCV."""
        return not system.IS_A_MAC

    @property
    def is_open(self) -> bool:
        return self._device is not None

    @property
    def has_choice(self) -> bool:
        return self.is_open and len(self._names) > 1

    def open(self) -> None:
        """pygame holds Python's lock while a camera wakes, so a thread would not help."""
        from pygame import camera

        self._names = []
        with suppress(*_TROUBLE):
            camera.init()
            self._names = list(dict.fromkeys(camera.list_cameras()))
        if not self._names:
            raise Mistake(_("The game can't find a camera on this computer."))
        self._names.sort(key=lambda name: name != self._last_good)
        self._start()

    def open_next(self) -> None:
        self._names.append(self._names.pop(0))
        self._start()

    def latest(self, seconds: float) -> pygame.Surface | None:
        """A new picture, as a mirror shows it, if there is one after that many more seconds."""
        self._silent_for += seconds
        try:
            if self._device and self._device.query_image():
                picture = pygame.transform.flip(self._device.get_image(), True, False)
                self._last_good, self._has_pictured, self._silent_for = self._names[0], True, 0
                return picture
            if self._silent_for > _PATIENCE:
                raise TimeoutError("no picture came")
        except _TROUBLE as error:
            if self._has_pictured:  # nobody expects another camera to come on by itself
                self.close()
                raise _no_picture() from None
            self._pass_over(error)  # only now does Windows say that a camera is in use
            self._start()
        return None

    def close(self) -> None:
        device, self._device = self._device, None
        if device:
            with suppress(*_TROUBLE):  # it may have been pulled out
                device.stop()

    def _start(self) -> None:
        from pygame import camera

        self.close()
        while self._names:  # a laptop may list its infrared sensor too
            try:
                device = camera.Camera(self._names[0], _WANTED_SIZE)
                device.start()
            except _TROUBLE as error:
                self._pass_over(error)
            else:
                self._device, self._has_pictured, self._silent_for = device, False, 0
                return
        raise _no_picture()

    def _pass_over(self, error: Exception) -> None:
        name = self._names.pop(0)
        logging.getLogger(__name__).info("Could not use the camera %s: %s", name, error)


def _no_picture() -> Mistake:
    return Mistake(
        _("The camera gives no picture. It may be in use, or the game may need permission.")
    )
