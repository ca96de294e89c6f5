"""Keeps pictures compressed. Flat art shrinks tenfold, and unpacks far sooner than it is drawn."""

import zlib
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Surface

from lcr_game.ui.render.art.recipes import Art
from lcr_game.ui.render.art.svg import opaque_surface

_BUDGET_BYTES = 8_000_000
_TRIMMED_BYTES = 7_800_000  # Choosing what goes is slow, so it makes room for many at once.
_RECIPE_BYTES = 600  # Small pictures pile up over an evening, and each keeps its recipe alive.
_MOST_PIXELS = 1_000_000  # A room has a grain, and would fill the store.


class Packed(NamedTuple):
    pixels: bytes
    size: tuple[int, int]
    is_opaque: bool

    @property
    def cost(self) -> int:
        return len(self.pixels) + _RECIPE_BYTES

    def unpacked(self) -> Surface:
        surface = pygame.image.frombytes(zlib.decompress(self.pixels), self.size, "BGRA")
        return surface.convert(opaque_surface((1, 1))) if self.is_opaque else surface


def packed(surface: Surface) -> Packed | None:
    if not 0 < surface.width * surface.height <= _MOST_PIXELS:
        return None
    pixels = zlib.compress(pygame.image.tobytes(surface, "BGRA"), 1)
    return Packed(pixels, surface.size, not surface.get_masks()[3])


class ColdStore:
    """When it is full, what is large and was put in long ago goes first."""

    def __init__(self) -> None:
        self._packs: dict[Art, Packed] = {}
        self.bytes_held = 0

    def get(self, art: Art) -> Packed | None:
        return self._packs.get(art)

    def _drop(self, art: Art) -> None:
        if pack := self._packs.pop(art, None):
            self.bytes_held -= pack.cost

    def put(self, art: Art, pack: Packed) -> None:
        self._drop(art)
        self._packs[art] = pack
        self.bytes_held += pack.cost
        if self.bytes_held > _BUDGET_BYTES:
            newest_first = enumerate(reversed(self._packs.items()))
            waste = [(age * pack.cost, art) for age, (art, pack) in newest_first]
            waste.sort(key=itemgetter(0))
            while self.bytes_held > _TRIMMED_BYTES:
                self._drop(waste.pop()[1])
