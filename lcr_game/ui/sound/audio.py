"""The only module that touches the mixer. With no audio device, it is silent."""

import logging
import random
from io import BytesIO

import pygame

from lcr_game.base import assets


class Audio:
    def __init__(self) -> None:
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._random = random.Random()

    @property
    def sounds_loaded(self) -> int:
        return sum(map(len, self._takes.values()))

    def wake(self) -> None:
        """Open the device. Worth trying again later, since a TV's speakers can come late."""
        if self._takes:
            return
        try:
            pygame.mixer.init(44100, -16, 2, 1024)
        except pygame.error as error:
            logging.getLogger(__name__).info("Playing in silence: %s", error)
            return
        pygame.mixer.set_num_channels(24)
        for file in assets.matching("sounds/*.wav"):
            name = file.stem.rpartition("-")[0]
            sound = pygame.mixer.Sound(file=BytesIO(assets.read(file)))
            self._takes.setdefault(name, []).append(sound)

    def play(self, name: str, loudness: float) -> None:
        if not self._takes or loudness <= 0:
            return
        takes = self._takes[name]
        # The take just played goes to the back, where it can't be picked twice running.
        sound = takes.pop(self._random.randrange(max(1, len(takes) - 1)))
        takes.append(sound)
        if channel := sound.play():
            channel.set_volume(loudness)

    def hush(self) -> None:
        if self._takes:
            pygame.mixer.fadeout(150)

    def close(self) -> None:
        self._takes.clear()
        pygame.mixer.quit()
