"""The room and the table in it, and the chips that lie on the table."""

import math
import random

import pygame
from pygame import Surface

from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.cache import cached
from lcr_game.ui.render.art.svg import clear_surface, opaque_surface, picture, rasterise, read
from lcr_game.ui.render.stage import HEIGHT, WIDTH
from lcr_game.ui.render.theme import Theme

# Proportions of every theme's table.svg, chip.svg and pot.svg.
FELT = 0.904
CHIP_HEIGHT = 0.9
CHIP_THICKNESS = 0.14
POT_FLOOR = 0.76

MAX_HEAP = 60


@cached
def backdrop(theme: Theme, size: tuple[int, int]) -> Surface:
    cover = max(size[0] / WIDTH, size[1] / HEIGHT)
    art = rasterise(
        read(theme.art("backdrop")), math.ceil(WIDTH * cover) + 1, math.ceil(HEIGHT * cover) + 1
    )
    surface = opaque_surface(size)
    surface.blit(art, art.get_rect(center=surface.get_rect().center))
    return surface


@cached
def room(theme: Theme, size: tuple[int, int], centre: tuple[int, int], diameter: int) -> Surface:
    """The backdrop with the table on it: one opaque surface, so that redrawing is a copy."""
    surface = backdrop(theme, size).copy()
    shadow = shapes.glow(160, "#000000", 0.78)
    shadow = pygame.transform.smoothscale_by(shadow, diameter * 1.24 / shadow.width)
    surface.blit(shadow, shadow.get_rect(center=(centre[0], centre[1] + diameter // 40)))
    table = rasterise(read(theme.art("table")), diameter, diameter)
    if theme.felt_grain:
        table.blit(_cloth(diameter, theme.felt_grain), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(table, table.get_rect(center=centre))
    return surface


@cached
def spotlit_room(
    theme: Theme, size: tuple[int, int], centre: tuple[int, int], diameter: int
) -> Surface:
    """The same, with the lights down everywhere but on the felt."""
    surface = room(theme, size, centre, diameter).copy()
    surface.blit(shapes.spotlight(size, centre, diameter // 2), (0, 0))
    return surface


def _cloth(size: int, strength: float) -> Surface:
    noise = pygame.image.frombytes(random.Random(0).randbytes(size * size), (size, size), "P")
    noise.set_palette([(round(255 - 0.11 * strength * level),) * 3 for level in range(256)])
    return noise.convert(clear_surface(1, 1))


@cached
def stack(theme: Theme, chip_width: int, chips: int) -> Surface:
    chip = picture(theme.art("chip"), chip_width)
    rise = chip_width * CHIP_THICKNESS
    surface = clear_surface(chip.width + 2, chip.height + math.ceil(rise * (chips - 1)))
    for level in range(chips):
        lean = (1, 2, 1, 0)[level % 4]  # stacked by hand, not by a machine
        surface.blit(chip, (lean, surface.height - chip.height - round(rise * level)))
    return surface


def heap_place(index: int) -> tuple[float, float]:
    """Where the pot's nth chip lies, as fractions of its floor: in layers of a sunflower spiral."""
    layer, place = divmod(index % MAX_HEAP, 15)
    reach = (0.66 - 0.13 * layer) * math.sqrt((place + 0.3) / 15)
    angle = index * 2.39996
    return reach * math.cos(angle), reach * math.sin(angle) - 0.14 - 0.09 * layer


@cached
def pot(theme: Theme, diameter: int, chip_width: int, chips: int) -> Surface:
    surface = picture(theme.art("pot"), diameter).copy()
    chip = picture(theme.art("chip"), chip_width)
    half = diameter / 2
    for index in sorted(range(chips), key=lambda i: (i // 15, heap_place(i)[1])):
        x, y = (half + part * half * POT_FLOOR for part in heap_place(index))
        surface.blit(chip, chip.get_rect(center=(x, y)))
    return surface
