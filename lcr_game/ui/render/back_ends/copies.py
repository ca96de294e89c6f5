"""With no GPU, a picture that is scaled, turned or tinted is a copy. The latest are kept."""

from collections import OrderedDict
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from lcr_game.ui.render.sprites import UNTINTED, Sprite

_BUDGET_BYTES, _LARGE_BYTES = 9_000_000, 2_000_000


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
            copy = pygame.transform.smoothscale(part, size) if size != part.size else part.copy()
            if sprite.tint != UNTINTED:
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


def _bytes_in(surface: Surface) -> int:
    """Its key and SDL's own records take about a kilobyte."""
    return surface.get_pitch() * surface.height + 1024
