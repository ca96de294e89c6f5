"""The computer's camera, which is on only while its picture is on show."""

import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake

if TYPE_CHECKING:
    import pygame.camera

_WANTED_SIZE = (1280, 720)  # the driver gives the nearest that it has
_TROUBLE = (pygame.error, SystemError, ValueError, OSError)  # its Linux driver raises SystemError


class Camera:
    def __init__(self) -> None:
        self._device: pygame.camera.Camera | None = None

    @property
    def is_open(self) -> bool:
        return self._device is not None

    def open(self) -> None:
        """pygame holds Python's lock while a camera wakes, so a thread would not help."""
        from pygame import camera

        found: list[str] | list[int] = []
        with suppress(*_TROUBLE):  # it has no driver of its own for macOS
            camera.init()
            found = camera.list_cameras()
        if not found:
            raise Mistake(_("The game can't find a camera on this computer."))
        for name in found:  # a laptop may list its infrared sensor too
            try:
                device = camera.Camera(name, _WANTED_SIZE)
                device.start()
            except _TROUBLE as error:
                logging.getLogger(__name__).info("Could not open the camera %s: %s", name, error)
            else:
                self._device = device
                return
        raise no_picture()

    def latest(self) -> pygame.Surface | None:
        """A new picture, as a mirror shows it, if there is one."""
        try:
            if self._device and self._device.query_image():
                return pygame.transform.flip(self._device.get_image(), True, False)
        except _TROUBLE:
            self.close()
            raise no_picture() from None
        return None

    def close(self) -> None:
        device, self._device = self._device, None
        if device:
            with suppress(*_TROUBLE):  # it may have been pulled out
                device.stop()


def no_picture() -> Mistake:
    return Mistake(_("The camera gives no picture. Check that the game may use it."))
