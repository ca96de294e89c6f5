"""With no GPU, a picture that is scaled, turned or tinted is a copy. The latest are kept."""

from collections import OrderedDict
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from lcr_game.ui.render.sprites import UNTINTED, Sprite

_BUDGET_BYTES, _LARGE_BYTES = 14_000_000, 2_000_000
_BLURRED = 3.5  # What is enlarged so many times has no detail.


class Copies:
    def __init__(self) -> None:
        self._small: OrderedDict[object, Surface] = OrderedDict()
        self._small_bytes = 0
        self._large = WeakValueDictionary[object, Surface]()  # They last while they are on show.

    def of(self, sprite: Sprite, surface: Surface, size: tuple[int, int], angle: float) -> Surface:
        key = (sprite.art, sprite.cell, size, angle, sprite.tint)
        if copy := self._small.get(key):
            self._small.move_to_end(key)
            return copy
        if copy := self._large.get(key):
            return copy
        if angle:
            copy = pygame.transform.rotozoom(self.of(sprite, surface, size, 0), -angle, 1)
        else:
            part = surface.subsurface(sprite.cell) if sprite.cell else surface
            copy = _scaled(part, size)
            if sprite.tint != UNTINTED:
                copy = copy.copy() if copy is part else copy
                copy.fill(sprite.tint, special_flags=pygame.BLEND_RGB_MULT)
        self._keep(key, copy)
        return copy

    def _keep(self, key: object, copy: Surface) -> None:
        if _bytes_in(copy) > _LARGE_BYTES:
            self._large[key] = copy
            return
        self._small[key] = copy
        self._small_bytes += _bytes_in(copy)
        while self._small_bytes > _BUDGET_BYTES:
            self._small_bytes -= _bytes_in(self._small.popitem(last=False)[1])


def _scaled(surface: Surface, size: tuple[int, int]) -> Surface:
    if size == surface.size:
        return surface
    if size[0] > _BLURRED * surface.width and 4 * size[0] * size[1] > _LARGE_BYTES:
        # Doubling each pixel is quicker than smoothing, and can't be seen in so large a blur.
        half = pygame.transform.smoothscale(surface, (size[0] // 2, size[1] // 2))
        return pygame.transform.scale(half, size)
    return pygame.transform.smoothscale(surface, size)


def _bytes_in(surface: Surface) -> int:
    """Its key and SDL's own records take about a kilobyte."""
    return surface.get_pitch() * surface.height + 1024
