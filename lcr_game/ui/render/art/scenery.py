"""The room, and the table in it."""

import math
import random
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.recipes import Soft, art
from lcr_game.ui.render.art.svg import clear_surface, opaque_surface, rasterise, read, sketch
from lcr_game.ui.render.stage import HEIGHT, WIDTH
from lcr_game.ui.render.theme import Theme

Size = tuple[int, int]
Box = tuple[int, int, int, int]

_BLURRED_AT = 3  # times smaller
_FELT_PIXELS = 900  # stretched across, it looks the same as at full size, in a third of the time
_LEG_DEGREES = (-58, -24, 24, 58)  # round from the front


@lru_cache(maxsize=1)  # It is the slow part of a room, so it is kept for the next.
def _drawn_backdrop(theme: Theme, size: Size) -> Surface:
    cover = max(size[0] / WIDTH, size[1] / HEIGHT)
    art = rasterise(
        read(theme.art("backdrop")), math.ceil(WIDTH * cover) + 1, math.ceil(HEIGHT * cover) + 1
    )
    surface = opaque_surface(size)
    surface.blit(art, art.get_rect(center=surface.get_rect().center))
    return surface


def place_of(part: FRect, size: Size) -> Rect:
    """Where that part of the backdrop is on a canvas, which the backdrop covers."""
    cover = max(size[0] / WIDTH, size[1] / HEIGHT)
    left = size[0] / 2 + (part.x - WIDTH / 2) * cover
    top = size[1] / 2 + (part.y - HEIGHT / 2) * cover
    return Rect(round(left), round(top), math.ceil(part.w * cover), math.ceil(part.h * cover))


def soft_backdrop(theme: Theme, size: Size, spotlight: float = 0) -> Soft:
    """Out of focus, so that the eye goes to what moves."""
    small = (size[0] // _BLURRED_AT + 1, size[1] // _BLURRED_AT + 1)
    return Soft(_small_backdrop(theme, small, spotlight), small, size)


@art
def _small_backdrop(theme: Theme, size: Size, spotlight: float) -> Surface:
    if theme.is_plain:
        return opaque_surface(size)
    surface = _drawn_backdrop(theme, size).copy()
    if spotlight:
        veil = shapes.spotlight(size, surface.get_rect().scale_by(0.9)).draw()
        veil.set_alpha(round(255 * spotlight))
        surface.blit(veil)
    return surface


@lru_cache(maxsize=1)
def _table_top(theme: Theme) -> Surface:
    return rasterise(read(theme.art("table")), _FELT_PIXELS, _FELT_PIXELS)


@art
def room(theme: Theme, size: Size, top: Box, depth: int) -> Surface:
    """One opaque surface, so that redrawing is a copy. `top` is the box of the table's top."""
    surface, box = soft_backdrop(theme, size).draw(), Rect(top)
    if not theme.is_plain:
        shade = box.scale_by(1.18).move(0, 2 * depth)
        surface.blit(shapes.glow(1, "#000000cc", 0.8)._replace(size=shade.size).draw(), shade)
        _stand_legs(surface, theme, box, depth)
    surface.blit(_side(theme, box.w, box.h, depth), (box.x, box.centery))
    surface.blit(_felt(theme, box.size), box)
    return surface


@art
def far_rim(theme: Theme, size: Size, top: Box, is_spotlit: bool) -> Surface:
    """The far half of the table's top, as it is in its room. It starts at `far_part`."""
    box, part = Rect(top), far_part(top, size)
    rim = _felt(theme, box.size).subsurface(part.move(-box.x, -box.y)).copy()
    if is_spotlit:
        veil = spotlight_on(top, size)
        light = opaque_surface(veil.small)
        light.fill("white")
        light.blit(veil.art.draw())
        light = pygame.transform.smoothscale(light, size)
        rim.blit(light, (0, 0), part, pygame.BLEND_RGB_MULT)
    return rim


def spotlight_on(top: Box, size: Size) -> Soft:
    """It goes over a room, and turns the lights down everywhere but on the felt."""
    return shapes.spotlight(size, Rect(top).scale_by(1.2))


def far_part(top: Box, size: Size) -> Rect:
    return Rect(top[:2], (top[2], top[3] // 2)).clip((0, 0), size)


def bare_table(theme: Theme, size: Size, depth: int) -> Surface:
    """The table's top and side, with no room. `size` is that of its top."""
    surface = clear_surface(size[0], size[1] + depth)
    surface.blit(_side(theme, *size, depth), (0, size[1] // 2))
    surface.blit(_felt(theme, size), (0, 0))
    return surface


def _felt(theme: Theme, size: Size) -> Surface:
    felt = pygame.transform.smoothscale(_table_top(theme), size)
    felt.blit(felt.copy())  # Scaling leaves it very slightly clear.
    if theme.felt_grain:
        felt.blit(_cloth(size, theme.felt_grain), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return felt


def _stand_legs(surface: Surface, theme: Theme, top: Rect, depth: int) -> None:
    leg = rasterise(read(theme.art("leg")), 3 * depth, 3 * depth)
    for angle in map(math.radians, _LEG_DEGREES):
        x = top.centerx + 0.46 * top.w * math.sin(angle)
        y = top.centery + 0.46 * top.h * math.cos(angle)
        surface.blit(leg, leg.get_rect(midtop=(x, y + depth)))


def _side(theme: Theme, width: int, height: int, depth: int) -> Surface:
    colour, a, b = theme.materials.table_side, width / 2, height / 2
    shades = [(0, 0.6), (0.3, 0.0), (0.6, 0.2), (1, 0.65)]
    stops = "".join(
        f'<stop offset="{at}" stop-color="{shapes.blend(colour, "#000000", dark)}"/>'
        for at, dark in shades
    )
    fill = colour if theme.is_plain else "url(#lit)"
    band = f'd="M1 0v{depth}a{a - 1} {b} 0 0 0 {width - 2} 0V0z"'
    trim = f'd="M1 {depth * 0.62}a{a - 1} {b} 0 0 0 {width - 2} 0"'
    return sketch(
        f'<linearGradient id="lit" gradientUnits="userSpaceOnUse" x1="0" x2="{width}" y2="0">'
        f'{stops}</linearGradient><path {band} fill="{fill}"/>'
        f'<path {trim} fill="none" stroke="{theme.colours.accent}" opacity="0.4"'
        f' stroke-width="{depth / 14}"/>',
        width,
        math.ceil(b) + depth + 1,
    )


def _cloth(size: Size, strength: float) -> Surface:
    noise = pygame.image.frombytes(random.Random(0).randbytes(size[0] * size[1]), size, "P")
    noise.set_palette([(round(255 - 0.11 * strength * level),) * 3 for level in range(256)])
    return noise.convert(clear_surface(1, 1))
