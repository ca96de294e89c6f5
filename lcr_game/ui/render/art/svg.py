"""SVG, from the assets or written on the spot, as surfaces that blit quickly."""

from io import BytesIO

import pygame
from pygame import Surface

from lcr_game.base import assets
from lcr_game.ui.render.art.recipes import art


def clear_surface(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA, 32)


def opaque_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32)


def rasterise(source: bytes, width: int, height: int) -> Surface:
    """As large as fits the size given, keeping its shape."""
    drawn = pygame.image.load_sized_svg(BytesIO(source), (width, height))
    drawn = drawn.subsurface(drawn.get_rect().clip(0, 0, width, height))  # it may round up
    return drawn.convert(clear_surface(1, 1))  # only this byte order gets the SIMD blitter


def sketch(body: str, width: int, height: int) -> Surface:
    """SVG elements, measured in pixels."""
    source = f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}">{body}</svg>'
    return rasterise(source.encode(), width, height)


def rounded(svg: str, transform: str) -> str:
    return f'<g transform="{transform}" stroke-linecap="round" stroke-linejoin="round">{svg}</g>'


def read(name: str) -> bytes:
    return assets.read(f"{name}.svg")


@art
def picture(name: str, width: int) -> Surface:
    return rasterise(read(name), width, 8 * width)


@art
def icon(name: str, size: int, colour: str) -> Surface:
    surface = rasterise(read(f"icons/{name}"), size, size)
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface
